package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import usher.advice.Question;
import usher.report.Component;
import usher.report.Field;

class OnlyWhoCanTakeItTest extends Story {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exclude: ['ada@*'] | is excluded",
        "away: [{login: ada@example.org, until: 2026-03-02}] | is away",
        "inboxes: [ada@example.org] | is no person",
        "assignments_per_week: {ada@example.org: 0} | has reached the cap"
      })
  void theNextInLineIsOnlySuggestedUnlessSureEnoughThemselves(String rule, String reason) {
    start("mode: apply", rule);
    advice = report -> criticalForAda().with(Question.ASSIGNEE, BOB, 0.4);

    String id = triaged();

    assertThat(value(id, Field.ASSIGNEE)).isEqualTo(NOBODY);
    assertThat(comments(id).get(0)).contains("Suggested assignee: bob (40%)").doesNotContain("Ada");
    assertThat(held(id)).contains(ADA + " " + reason);
  }

  @Test
  void disabledUnknownAndInactivePeopleArePassedOver() {
    start("mode: apply");
    tracker.disable(ADA);
    inactive.add(BOB);
    advice =
        report ->
            criticalForAda()
                .with(Question.ASSIGNEE, "gone@example.org", 0.84)
                .with(Question.ASSIGNEE, BOB, 0.83)
                .with(Question.ASSIGNEE, TOM, 0.82);

    assertThat(value(triaged(), Field.ASSIGNEE)).isEqualTo(TOM);
  }

  @Test
  void aPersonsCapHoldsWithinOnePollAndLiftsAfterAWeek() {
    start("mode: apply", "assignments_per_week: 2");
    List<String> ids = List.of(file(), file(), file());

    poll();
    clock.pass(Duration.ofDays(7));
    String nextWeek = triaged();

    assertThat(ids.stream().map(id -> value(id, Field.ASSIGNEE))).containsExactly(ADA, ADA, NOBODY);
    assertThat(value(nextWeek, Field.ASSIGNEE)).isEqualTo(ADA);
  }

  @Test
  void aReportMovesToAnAbsentOwnersComponentOnlyTogetherWithAnotherAssignee() {
    start("mode: apply", "catch_all_components: [Untriaged]", "exclude: [bob@example.org]");
    advice = report -> new Dictated().with(Question.COMPONENT, "Payments", 0.9);
    String alone = triaged();
    advice = report -> criticalForAda().with(Question.COMPONENT, "Payments", 0.9);
    String together = triaged();

    assertThat(value(alone, Field.COMPONENT)).isEqualTo("Untriaged");
    assertThat(held(alone)).contains("it could pass to its owner, but " + BOB + " is excluded");
    assertThat(value(together, Field.COMPONENT)).isEqualTo("Payments");
    assertThat(value(together, Field.ASSIGNEE)).isEqualTo(ADA);
  }

  @Test
  void theRulesOfTheComponentThatItMovesToHoldAsWell() {
    start(
        "mode: apply",
        "catch_all_components: [Untriaged]",
        "rules: [{components: Basket, exclude: [ada@example.org]}]");
    advice = report -> criticalForAda().with(Question.COMPONENT, "Basket", 0.9);

    String id = triaged();

    assertThat(value(id, Field.COMPONENT)).isEqualTo("Basket");
    assertThat(value(id, Field.ASSIGNEE)).isEqualTo(NOBODY);
  }

  @Test
  void retiredComponentsAndThoseLeftAloneAreNotProposed() {
    tracker.addComponent(new Component("Shop", "Fax", NOBODY, false));
    start("mode: apply", "catch_all_components: [Untriaged]", "leave_alone: {components: Basket}");
    advice =
        report ->
            new Dictated()
                .with(Question.COMPONENT, "Fax", 0.9)
                .with(Question.COMPONENT, "Basket", 0.9);

    triaged();

    assertThat(tracker.writes()).isZero();
  }
}
