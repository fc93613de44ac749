package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import usher.report.Field;

class BacklogTest extends Story {
  private List<String> fileLongAgo(int reports) {
    List<String> ids = Stream.generate(this::file).limit(reports).toList();
    clock.pass(Duration.ofDays(10));
    return ids;
  }

  private List<String> ids(List<Backlog.Entry> entries) {
    return entries.stream().map(entry -> entry.report().id()).toList();
  }

  @Test
  void onlyWhatWasPreviewedAndAskedForIsWritten() {
    List<String> old = fileLongAgo(5);
    tracker.change(old.get(4), TOM, Field.RESOLUTION, "FIXED");
    tracker.change(old.get(3), TOM, Field.TAGS, "meta");
    start("mode: apply", "leave_alone: {tags: meta}");

    List<Backlog.Entry> preview = shop().previewBacklog(Instant.EPOCH, 2);
    poll();
    assertThat(ids(preview)).containsExactly(old.get(2), old.get(1));
    assertThat(tracker.writes()).isZero();

    shop().takeOn(preview);
    tracker.change(old.get(1), TOM, Field.SEVERITY, "minor");
    poll();

    assertThat(old).map(id -> comments(id).size()).containsExactly(0, 1, 1, 0, 0);
    assertThat(value(old.get(2), Field.SEVERITY)).isEqualTo("critical");
    assertThat(value(old.get(1), Field.SEVERITY)).isEqualTo("minor");
    assertThat(ids(shop().previewBacklog(Instant.EPOCH, 9))).containsExactly(old.get(0));
  }

  @Test
  void itTakesYesterdaysReportsBeforeTheFirstPollAndNoneTwice() {
    String id = file();
    clock.pass(Duration.ofDays(1));
    open(configuration("mode: comment"), clock);

    shop().takeOn(shop().previewBacklog(Instant.EPOCH, 9));

    assertThat(shop().previewBacklog(Instant.EPOCH, 9)).isEmpty();
    poll();
    assertThat(comments(id)).hasSize(1);
  }

  @Test
  void aDateBoundsIt() {
    fileLongAgo(1);
    Instant since = clock.instant();
    List<String> later = fileLongAgo(1);
    start("mode: comment");

    assertThat(ids(shop().previewBacklog(since, 9))).isEqualTo(later);
  }

  @Test
  void itKeepsToTheCapsAndComesAfterNewReportsAndCanBeWithdrawn() {
    List<String> old = fileLongAgo(4);
    String[] settings = {"mode: apply", "writes_per_hour: 2", "assignments_per_week: 2"};
    start(settings);
    shop().takeOn(shop().previewBacklog(Instant.EPOCH, 9));
    String fresh = triaged();

    assertThat(comments(fresh)).hasSize(1);
    assertThat(old).flatMap(this::comments).hasSize(1);

    start(settings);
    clock.pass(Duration.ofHours(1));
    poll();
    assertThat(old).flatMap(this::comments).hasSize(3);
    assertThat(old).map(id -> value(id, Field.ASSIGNEE)).containsOnlyOnce(ADA);

    assertThat(stored().tickets().withdrawBacklog()).isOne();
    clock.pass(Duration.ofHours(1));
    poll();
    assertThat(old).flatMap(this::comments).hasSize(3);
  }
}
