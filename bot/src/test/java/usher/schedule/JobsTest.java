package usher.schedule;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.quartz.JobBuilder;
import usher.sandbox.BugzillaSandbox;
import usher.sandbox.Sandbox;
import usher.store.Decision.Outcome;
import usher.triage.Story;

class JobsTest extends Story {
  /** Only a broken bot makes a test wait this long. */
  private static final int GIVE_UP = 60;

  @Test
  void missedRunsAreMadeUpForOnceAndOnlyWhenOneWasMissed() {
    String[] settings = {"time_zone: Asia/Tokyo", "schedule: {retrain: '0 4 * * *'}"};
    open(configuration(settings), clock);
    assertThat(Jobs.runOnce(bot, store, clock)).isTrue();

    clock.pass(Duration.ofHours(9)); // 03:00 in Tokyo
    Jobs.runOnce(bot, store, clock);
    assertThat(stored().models().all()).hasSize(1);

    clock.pass(Duration.ofHours(2));
    Jobs.runOnce(bot, store, clock);
    assertThat(stored().models().all()).hasSize(2);

    clock.pass(Duration.ofDays(30));
    open(configuration(settings), clock);
    Jobs.runOnce(bot, store, clock);
    Jobs.runOnce(bot, store, clock);
    assertThat(stored().models().all()).hasSize(3);
  }

  @Test
  void triggersKeepTheTimeZoneAndAddOneRunAfterDowntime() {
    start("time_zone: Asia/Tokyo", "schedule: {retrain: '0 4 * * *'}");
    ProjectJob retrain = new ProjectJob(bot, shop(), Task.RETRAIN, stored().notes(), clock);

    assertThat(Triggers.of(retrain))
        .singleElement()
        .extracting(
            trigger -> trigger.getFireTimeAfter(Date.from(Instant.parse("2090-01-01T00:00:00Z"))))
        .isEqualTo(Date.from(Instant.parse("2090-01-01T19:00:00Z")));
    clock.pass(Duration.ofDays(9));
    assertThat(Triggers.of(retrain)).hasSize(2);
    assertThat(
            JobBuilder.newJob(ProjectJob.class)
                .withIdentity("a")
                .build()
                .isConcurrentExecutionDisallowed())
        .isTrue();
  }

  @Test
  void aFailedJobIsRecordedWithItsCause() {
    start();
    tracker.revokeKey();

    assertThat(Jobs.runOnce(bot, store, clock)).isFalse();

    assertThat(stored().notes().get(LastRun.key(Task.POLL)).orElseThrow().error()).contains("key");
  }

  @Test
  void aStopFinishesTheWriteInFlightAndStartsNoOther() throws Exception {
    start("mode: apply", "settle: 0s");
    String first = file();
    String second = file();
    CountDownLatch writing = new CountDownLatch(1);
    tracker.beforeNextWrite(
        () -> {
          writing.countDown();
          while (!bot.isStopping()) {
            Thread.yield();
          }
        });

    try (Jobs running = Jobs.start(bot, store, clock)) {
      assertThat(writing.await(GIVE_UP, SECONDS)).isTrue();
    }

    assertThat(decision(first).outcome()).isEqualTo(Outcome.TRIAGED);
    assertThat(stored().writes().unconfirmed()).isEmpty();
    assertThat(comments(second)).isEmpty();
  }

  @Test
  void aTrackerThatHangsDelaysNeitherAnotherNorTheStop() throws Exception {
    CompletableFuture<Boolean> hanging = new CompletableFuture<>();
    CompletableFuture<Boolean> released = new CompletableFuture<>();
    CountDownLatch written = new CountDownLatch(1);
    start("mode: apply", "settle: 0s");
    file();
    tracker.beforeNextWrite(written::countDown);
    try (Sandbox slow = BugzillaSandbox.start(clock)) {
      slow.beforeRead(
          0,
          () -> {
            hanging.complete(true);
            released.join();
          });
      String both =
          trackerLine("slow", slow) + "projects:\n  till: {tracker: slow, products: [Till]}\n";
      open(configuration("mode: apply", "settle: 0s").replace("projects:\n", both), clock);

      try (Jobs running = Jobs.start(bot, store, clock)) {
        assertThat(hanging.get(GIVE_UP, SECONDS)).isTrue();
        assertThat(written.await(GIVE_UP, SECONDS)).isTrue();
      } finally {
        released.complete(true);
      }
    }
  }
}
