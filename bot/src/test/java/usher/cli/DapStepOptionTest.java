package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import usher.archive.HistoryFile;
import usher.demo.MadeUpProject;

class DapStepOptionTest {
  @TempDir static Path folder;
  private static Path history;

  @BeforeAll
  static void writeProject() throws IOException {
    MadeUpProject project = new MadeUpProject(1, 240, Instant.parse("2024-01-01T00:00:00Z"));
    history = folder.resolve("history.jsonl");
    HistoryFile.write(history, project.history());
    project.writeRepository(folder.resolve("code"));
  }

  @Test
  void scoresEachVariantItsBaselinesAndUsher() {
    Invocation run =
        Invocation.of(
            "backtest", history, "--repo", folder.resolve("code"), "--dapstep", "--data", folder);

    assertThat(run.status()).as(run.err()).isZero();
    List<String> rows =
        run.out()
            .lines()
            .dropWhile(line -> !line.startsWith("Fixers of"))
            .skip(1)
            .limit(8)
            .toList();
    assertThat(rows)
        .as(run.out())
        .map(row -> row.split("[:,]|  ")[0])
        .containsExactly(
            "Blame heuristic",
            "Logistic regression",
            "Random forest",
            "DapStep",
            "DapStep",
            "DapStep",
            "DapStep",
            "Usher");
    assertThat(rows)
        .allMatch(row -> row.matches(".*?( +\\d\\.\\d\\d \\(\\d\\.\\d\\d-\\d\\.\\d\\d\\)){4}"))
        .noneMatch(row -> row.endsWith("0.00 (0.00-0.00)"));
  }

  @Test
  void needsARepository() {
    Invocation run = Invocation.of("backtest", history, "--dapstep", "--data", folder);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Give --repo");
  }
}
