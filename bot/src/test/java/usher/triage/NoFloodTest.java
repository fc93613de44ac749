package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import usher.advice.Question;
import usher.report.Field;
import usher.store.Decision;
import usher.store.Decision.Outcome;

class NoFloodTest extends Story {
  @Test
  void whatWasFiledBeforeWritingWasSwitchedOnIsLeftAlone() {
    start("mode: apply");
    start();
    String whileOff = file();
    clock.pass(Duration.ofMinutes(1));

    start("mode: apply");
    String since = triaged();

    assertThat(held(whileOff)).isEqualTo("it was filed before writing was switched on");
    assertThat(comments(whileOff)).isEmpty();
    assertThat(comments(since)).hasSize(1);
  }

  @Test
  void aProductThatIsAddedStartsFromThatMoment() {
    start("mode: apply");
    String inShop = file();
    String inTill = tracker.file(draft("Drawer stuck").set(Field.PRODUCT, "Till").build());
    clock.pass(Duration.ofMinutes(1));

    open(configuration("mode: apply").replace("[Shop]", "[Shop, Till]"), clock);
    poll();

    assertThat(comments(inShop)).hasSize(1);
    assertThat(held(inTill)).isEqualTo("it was filed before writing was switched on");
  }

  @Test
  void afterALongStopOnlyOpenReportsOfTheLastTwoDaysAreTriaged() {
    start("mode: apply");
    String old = file();
    clock.pass(Duration.ofHours(2));
    String recent = file();
    String closed = file();
    tracker.change(closed, TOM, Field.RESOLUTION, "INVALID");
    clock.pass(Duration.ofHours(47));

    poll();

    assertThat(tracker.writes()).isEqualTo(requestsOfOneTriage());
    assertThat(comments(recent)).hasSize(1);
    assertThat(held(old)).isEqualTo("it was filed more than 2 days ago");
    assertThat(held(closed)).isEqualTo("it is closed");
  }

  @Test
  void aNewReportSettlesForFiveMinutes() {
    start("mode: apply");
    String id = file();
    shop().poll();
    clock.pass(Duration.ofSeconds(299));
    shop().poll();
    assertThat(stored().decisions().of(id))
        .extracting(Decision::outcome)
        .containsExactly(Outcome.WAITING);

    clock.pass(Duration.ofSeconds(1));
    shop().poll();

    assertThat(comments(id)).hasSize(1);
  }

  @Test
  void pastTheCapTheRestWaitMostSevereFirstAndAreDecidedAgain() {
    start("mode: apply", "writes_per_hour: 1");
    advice =
        report ->
            new Dictated()
                .with(Question.SEVERITY, "critical", Double.parseDouble(report.summary()));
    String least = file("0.81");
    String most = file("0.99");
    String middle = file("0.9");

    poll();
    poll();
    assertThat(tracker.writes()).isEqualTo(requestsOfOneTriage());
    assertThat(comments(most)).hasSize(1);
    assertThat(held(middle)).contains("cap of 1 writes an hour");

    tracker.change(middle, TOM, Field.SEVERITY, "minor");
    clock.pass(Duration.ofHours(1));
    poll();

    assertThat(comments(middle)).isEmpty();
    assertThat(comments(least)).hasSize(1);
  }

  @Test
  void withNothingSureEnoughUsherPostsNothingNotEvenItsMark() {
    start("mode: apply", "mark: {whiteboard: '[usher]'}");
    advice = report -> new Dictated().with(Question.ASSIGNEE, ADA, 0.2);

    String id = triaged();

    assertThat(tracker.writes()).isZero();
    assertThat(decision(id).outcome()).isEqualTo(Outcome.NOTHING_TO_SAY);
  }

  @Test
  @Tag(BUGZILLA_ONLY)
  void aPollThatFindsNothingTakesTwoRequests() {
    start("mode: apply");
    int before = tracker.requests();

    poll();

    assertThat(tracker.requests() - before).isEqualTo(2);
  }
}
