package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import usher.archive.HistoryFile;
import usher.report.Field;
import usher.store.Store;

/** The commands around one trained project. Each test files reports of its own. */
class RunningBotTest {
  private static final String SETTINGS = "mode: apply\n";

  @TempDir static Path directory;
  private static Shop shop;

  @BeforeAll
  static void importAndTrain() throws IOException {
    shop = new Shop(directory, 700);
    shop.configure(SETTINGS);
    Invocation train = shop.usher("train");
    assertThat(train.out()).as(train.err()).contains("shop: the new model is live", "Assignee: ");
    assertThat(shop.usher("run", "--once").status()).isZero();
    assertThat(shop.tracker.writes()).isZero();
  }

  @BeforeEach
  void resetSettings() throws IOException {
    shop.configure(SETTINGS);
  }

  @AfterAll
  static void closeShop() {
    shop.close();
  }

  private static String triagedReport() {
    String id = shop.fileSevereReport();
    assertThat(shop.usher("run", "--once").status()).isZero();
    assertThat(shop.tracker.report(id).get(Field.ASSIGNEE)).isEqualTo("ada@example.org");
    return id;
  }

  @Test
  void aWriteIsExplainedWithoutTheKeyOrTheTracker() {
    String id = triagedReport();
    int requests = shop.tracker.requests();

    Invocation explain =
        Invocation.of("explain", "#" + id, "--config", shop.config, "--data", shop.data);

    assertThat(explain.out()).contains("Basket is wiped", "set assignee to ada@example.org");
    assertThat(shop.tracker.requests()).isEqualTo(requests);
    assertThat(shop.usher("explain", "99999").status()).isEqualTo(2);
  }

  @Test
  void undoSparesWhatAPersonChanged() {
    String id = triagedReport();
    shop.tracker.change(id, "tess@example.org", Field.ASSIGNEE, "chen@example.org");

    assertThat(shop.usher("undo", id, "--yes").out())
        .contains("assignee stays, since tess@example.org has changed it");
    assertThat(shop.tracker.report(id).get(Field.ASSIGNEE)).isEqualTo("chen@example.org");
  }

  @Test
  void undoPreviewsAndAsks() {
    String id = triagedReport();
    int writes = shop.tracker.writes();

    assertThat(shop.usher("undo", id).out())
        .contains("assignee from ada@example.org back to nobody@example.org")
        .contains("Nothing was changed");
    shop.usher("n\n", new StopSignal(), new Object[] {"undo", id});
    assertThat(shop.tracker.writes()).isEqualTo(writes);

    assertThat(shop.usher("y\n", new StopSignal(), new Object[] {"undo", id}).status()).isZero();
    assertThat(shop.tracker.report(id).get(Field.ASSIGNEE)).isEqualTo("nobody@example.org");
  }

  @Test
  void undoInBulkKeepsToItsTimes() {
    String id = triagedReport();

    assertThat(shop.usher("undo", "--yes").status()).isEqualTo(2);
    assertThat(shop.usher("undo", "--since", "01/02/2027").err()).contains("is no time");
    assertThat(shop.usher("undo", "--until", "1h", "--yes").out()).contains("no change");
    assertThat(shop.usher("undo", "--project", "shop", "--since", "1h", "--yes").status()).isZero();
    assertThat(shop.tracker.report(id).get(Field.ASSIGNEE)).isEqualTo("nobody@example.org");
  }

  @Test
  void aBacklogRunPreviewsAndAsksAndLeavesTheWritingToTheBot() throws IOException {
    String id = shop.fileSevereReport();
    Instant earlier =
        shop.clock.instant().minus(Duration.ofDays(3)).truncatedTo(ChronoUnit.SECONDS);
    shop.tracker.load(List.of(shop.tracker.report(id).toBuilder().filed(earlier).build()));
    int writes = shop.tracker.writes();
    Invocation preview = shop.usher("backlog", "--count", 1);
    assertThat(preview.out())
        .contains(
            id + " Basket is wiped",
            "would set assignee to ada@",
            "would get a comment: 1,",
            "Nothing was put in line");
    assertThat(shop.usher("backlog").status()).isEqualTo(2);
    shop.usher("backlog", "--count", 1, "--yes");
    assertThat(shop.usher("backlog", "--cancel").out()).contains("out of line: 1.");
    shop.configure("mode: observe");
    assertThat(shop.usher("backlog", "--count", 1, "--yes").status()).isOne();
    shop.configure(SETTINGS);
    shop.usher("run", "--once");
    assertThat(shop.tracker.writes()).isEqualTo(writes);

    shop.usher("y\n", new StopSignal(), new Object[] {"backlog", "--since", "1y", "--count", 1});
    shop.usher("run", "--once");

    assertThat(shop.ushersComments(id)).hasSize(1);
  }

  @Test
  void aReportWaitsOutAPause() {
    assertThat(shop.usher("pause").out()).contains("paused");
    String id = shop.fileSevereReport();
    assertThat(shop.usher("run", "--once").err()).contains("Writing is paused");
    assertThat(shop.ushersComments(id)).isEmpty();

    shop.usher("resume");
    shop.usher("run", "--once");

    assertThat(shop.ushersComments(id)).hasSize(1);
  }

  @Test
  @Timeout(60)
  void aStopInTheMidstOfAWriteFinishesIt() {
    String id = shop.fileSevereReport();
    StopSignal stop = new StopSignal();
    shop.tracker.beforeNextWrite(() -> CompletableFuture.runAsync(stop::send));

    Invocation run = shop.usher("", stop, new Object[] {"run"});
    shop.usher("run", "--once");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(shop.ushersComments(id)).hasSize(1);
  }

  @Test
  void aSecondBotIsRefused() {
    try (Store running = Store.open(shop.data)) {
      running.claim();

      Invocation second = shop.usher("run", "--once");

      assertThat(second.status()).isOne();
      assertThat(second.err()).contains("already running");
    }
  }

  @Test
  void aPredictionKeepsTheRulesAndWritesNothing() throws IOException {
    String id = shop.fileSevereReport();
    int writes = shop.tracker.writes();

    assertThat(shop.usher("predict", id).out())
        .containsPattern("Assignee +\\d+% ada@example.org  <- sure enough to set");
    shop.configure(SETTINGS + "exclude: ada@example.org");
    assertThat(shop.usher("predict", id, "--json").out())
        .contains("\"login\":\"ada@example.org\"")
        .doesNotContain("\"assignee\":");
    assertThat(shop.tracker.writes()).isEqualTo(writes);
    shop.tracker.delete(id);
  }

  @Test
  void anExportIsAHistoryFile() throws IOException {
    Path file = Files.writeString(directory.resolve("export.jsonl"), shop.usher("export").out());

    assertThat(HistoryFile.read(file))
        .filteredOn(report -> Integer.parseInt(report.id()) <= 700)
        .map(report -> report.summary() + report.get(Field.ASSIGNEE))
        .isEqualTo(
            shop.project.history().stream()
                .map(report -> report.summary() + report.get(Field.ASSIGNEE))
                .toList());
    assertThat(shop.usher("export", "--project", "shpo").err()).contains("did you mean `shop`?");
  }
}
