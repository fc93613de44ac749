package usher.schedule;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import usher.report.Component;
import usher.report.Field;
import usher.report.ReportBuilder;
import usher.sandbox.Fault;
import usher.sandbox.Sandbox;
import usher.sandbox.YouTrackSandbox;
import usher.triage.ProjectBot;
import usher.triage.Story;

/** A Bugzilla with 300 products, and a YouTrack whose every issue is private to one group. */
class TwoTrackersTest extends Story {
  /** Only a broken bot makes a test wait this long. */
  private static final int GIVE_UP = 60;

  private static final String STAFF = "Staff";

  /** Too long to go into one address. */
  private static final List<String> PRODUCTS =
      IntStream.range(0, 300).mapToObj(i -> "Department store number " + i).toList();

  enum Trouble {
    HANGS,
    DOWN,
    REFUSES
  }

  private final Sandbox youtrack = YouTrackSandbox.start(clock);
  private final CompletableFuture<Boolean> troubled = new CompletableFuture<>();
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  @BeforeEach
  void openBoth() {
    PRODUCTS.forEach(
        product -> tracker.addComponent(new Component(product, "Untriaged", NOBODY, true)));
    youtrack.setValues(Field.SEVERITY, List.of("critical", "major", "normal"), "normal");
    youtrack.addComponent(new Component("Shop", "Untriaged", "", true));
    youtrack.addPerson(ADA, "Ada Lind");
    youtrack.addUsherTo(STAFF);
    fileOn(youtrack);
    clock.pass(Duration.ofDays(3));
    open(
        "trackers:\n"
            + trackerLine("bugzilla", tracker)
            + trackerLine("youtrack", youtrack)
            + """
            projects:
              many: {tracker: bugzilla, products: %s, mode: apply, settle: 0s}
              private: {tracker: youtrack, products: [Shop], audience: [Staff], mode: apply, settle: 0s}
            """
                .formatted(PRODUCTS),
        clock);
  }

  @AfterEach
  void closeYouTrack() {
    released.complete(true);
    youtrack.close();
  }

  private String fileOn(Sandbox site) {
    ReportBuilder report = draft("The basket is empty after paying");
    return site.file(
        (site.equals(youtrack)
                ? report.audience(Set.of(STAFF))
                : report.set(Field.PRODUCT, PRODUCTS.get(299)))
            .build());
  }

  private void trouble(Sandbox site, Trouble trouble) {
    site.beforeRead(
        0,
        () -> {
          switch (trouble) {
            case DOWN -> site.failNextReads(9999, Fault.TIMEOUT_BEFORE);
            case REFUSES -> site.revokeKey();
            case HANGS -> {}
          }
          troubled.complete(true);
          if (trouble == Trouble.HANGS) {
            released.join();
          }
        });
  }

  @Test
  void oneBotTriagesBothAndNoOtherProduct() {
    bot.projects().forEach(ProjectBot::prepare);
    String bug = fileOn(tracker);
    String issue = fileOn(youtrack);
    String foreign = file();

    assertThat(Jobs.runOnce(bot, store, clock)).isTrue();

    assertThat(value(bug, Field.ASSIGNEE)).isEqualTo(ADA);
    assertThat(youtrack.report(issue).get(Field.ASSIGNEE)).isEqualTo(ADA);
    assertThat(store.project("many").reports().ids()).containsOnlyKeys(bug);
    assertThat(comments(foreign)).isEmpty();
  }

  /** The sound one has yet to import and train, so it needs all that the projects share. */
  @ParameterizedTest
  @CsvSource({
    "bugzilla, HANGS",
    "bugzilla, DOWN",
    "bugzilla, REFUSES",
    "youtrack, HANGS",
    "youtrack, DOWN",
    "youtrack, REFUSES"
  })
  void troubleWithOneDoesNotDelayTheOther(String type, Trouble trouble) throws Exception {
    Sandbox ailing = type.equals("bugzilla") ? tracker : youtrack;
    Sandbox sound = type.equals("bugzilla") ? youtrack : tracker;
    CompletableFuture<Boolean> written = new CompletableFuture<>();
    String id = fileOn(sound);
    trouble(ailing, trouble);
    sound.beforeRead(0, troubled::join);
    sound.beforeNextWrite(() -> written.complete(true));

    try (Jobs running = Jobs.start(bot, store, clock)) {
      written.get(GIVE_UP, SECONDS);
    }

    assertThat(sound.report(id).get(Field.SEVERITY)).isEqualTo("critical");
    assertThat(sound.report(id).comments()).hasSize(1);
  }

  @Test
  void aRetrainingThatWaitsForItsTrackerHoldsUpNoOtherTraining() throws Exception {
    bot.projects().get(0).prepare();
    clock.pass(Duration.ofHours(1));
    trouble(tracker, Trouble.HANGS);
    new Thread(() -> catchThrowable(bot.projects().get(0)::retrain)).start();
    troubled.get(GIVE_UP, SECONDS);

    CompletableFuture.runAsync(bot.projects().get(1)::prepare).get(GIVE_UP, SECONDS);

    assertThat(bot.projects().get(1).isTrained()).isTrue();
    bot.stop();
  }

  @Test
  void aSingleRunAlsoTakesThemSideBySide() throws Exception {
    String id = fileOn(youtrack);
    trouble(tracker, Trouble.HANGS);
    youtrack.beforeRead(0, troubled::join);
    youtrack.beforeNextWrite(() -> released.complete(true));

    assertThat(
            CompletableFuture.supplyAsync(() -> Jobs.runOnce(bot, store, clock))
                .get(GIVE_UP, SECONDS))
        .isTrue();
    assertThat(youtrack.report(id).comments()).hasSize(1);
  }
}
