package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import usher.archive.HistoryFile;
import usher.demo.MadeUpProject;

class BacktestCommandTest {
  private static final Instant END = Instant.parse("2026-06-01T00:00:00Z");

  @TempDir private Path directory;

  private Path history(String name, int reports) throws IOException {
    Path file = directory.resolve(name);
    HistoryFile.write(file, new MadeUpProject(3, reports, END).history());
    return file;
  }

  private static List<Integer> ids(Path predictions) throws IOException {
    return Files.readAllLines(predictions).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject().get("id").getAsInt())
        .toList();
  }

  private static void refused(Invocation run, String cause) {
    assertThat(run.status()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(cause).doesNotContain("Replaying", "Exception");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void theLastQuarterIsJudgedInATableAPageAndAFileOfPredictions() throws IOException {
    Path page = directory.resolve("page.html");
    Path predictions = directory.resolve("predictions.jsonl");

    Invocation run =
        Invocation.of(
            "backtest",
            history("shop & co's.jsonl", 480),
            "--html",
            page,
            "--predictions",
            predictions);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("Replaying", "Fitting");
    assertThat(run.out())
        .startsWith("shop & co's.jsonl: ")
        .contains(
            "Severe AP",
            "Top 1",
            "busiest fixers",
            "Comments a week",
            "Turn it on.",
            "mode: apply");
    assertThat(ids(predictions)).isEqualTo(IntStream.rangeClosed(361, 480).boxed().toList());
    assertThat(Files.readString(page))
        .startsWith("<!doctype html>")
        .contains("shop &amp; co", "Turn it on.", "prefers-color-scheme: dark")
        .contains("Precision against coverage", "Set from ", "Calibration", "Accuracy over time")
        .doesNotContain("<script", "src=", "href=", "url(", "@import", "NaN", "Infinity");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20})
  void aTinyHistoryIsAnsweredWithNotYet(int reports) throws IOException {
    Path page = directory.resolve("page.html");

    Invocation run = Invocation.of("backtest", history("shop.jsonl", reports), "--html", page);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("too few", "Not yet.", "mode: observe");
    assertThat(page).content().contains("Not yet.").doesNotContain("<svg", "NaN");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-05-29", "29 May 2026", "2026-05-29T02:00+02:00", "1999-01-01"})
  void fromChoosesTheFirstReport(String from) throws IOException {
    Instant start = from.startsWith("1999") ? Instant.EPOCH : Instant.parse("2026-05-29T00:00:00Z");
    Path history = history("shop.jsonl", 20);
    Path predictions = directory.resolve("predictions.jsonl");

    Invocation run =
        Invocation.of("backtest", history, "--from", from, "--predictions", predictions);

    assertThat(ids(predictions))
        .isEqualTo(
            HistoryFile.read(history).stream()
                .filter(report -> !report.filed().isBefore(start))
                .map(report -> Integer.valueOf(report.id()))
                .toList());
    assertThat(run.err().contains("first day")).isEqualTo(start.equals(Instant.EPOCH));
  }

  @Test
  void whatCannotWorkIsRefusedBeforeTheReplayAndLosesNothing() throws IOException {
    Path history = history("shop.jsonl", 20);
    String content = Files.readString(history);
    Path earlier = Files.writeString(directory.resolve("earlier.html"), "an earlier page");
    Path empty = Files.createFile(directory.resolve("empty.jsonl"));
    Path code = directory.resolve("shop.git");
    new MadeUpProject(3, 20, END).writeRepository(code);
    Path data = directory.resolve("data");

    refused(Invocation.of("backtest", empty, "--html", earlier), "holds no report");
    refused(Invocation.of("backtest", history, "--from", "2027-01-01"), "between 2026-05-2");
    refused(Invocation.of("backtest", history, "--from", "05/06/2026"), "--from");
    refused(Invocation.of("backtest", history, "--html", directory), "is a directory");
    refused(
        Invocation.of("backtest", history, "--html", data.resolve("x/page.html")), "no directory");
    refused(
        Invocation.of("backtest", history, "--predictions", directory.resolve("./shop.jsonl")),
        "overwritten");
    refused(
        Invocation.of("backtest", history, "--predictions", data, "--html", data), "overwritten");
    refused(
        Invocation.of("backtest", history, "--repo", directory.resolve("none"), "--data", data),
        "Give --repo a git repository");
    refused(
        Invocation.of("backtest", history, "--repo", code, "--rev", "gone", "--data", data),
        "gone");

    assertThat(history).hasContent(content);
    assertThat(earlier).hasContent("an earlier page");
  }

  @Test
  void withoutFilesItReplaysTheConfiguredProjectAndWritesNothingToIt() throws IOException {
    try (Shop shop = new Shop(directory, 40)) {
      shop.configure("mode: apply\nprecision: 0.95");
      shop.fileSevereReport();

      Invocation run = shop.usher("backtest");

      assertThat(run.status()).as(run.err()).isZero();
      assertThat(run.out()).startsWith("shop: ").contains("Wanted: 95% of changes");
      assertThat(shop.tracker.writes()).isZero();
      assertThat(shop.usher("backtest", history("other.jsonl", 5)).out())
          .startsWith("other.jsonl: ")
          .contains("Wanted: 95% of changes");
    }
  }
}
