package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportsTest {
  private static final String TABLE =
      """
      Bug ID;Summary;Group;Opened;Changed
      1;Basket is slow;;01/02/2024 09:00;03/02/2024 09:00
      2;Secret hole;security;04/02/2024 09:00;05/02/2024 09:00
      """;

  @TempDir Path directory;

  @Test
  void anAmbiguousExportChangesNothingUntilItsOptionIsGiven() throws IOException {
    Path file = Files.writeString(directory.resolve("bugs.csv"), TABLE);
    Path data = directory.resolve("data");

    Invocation refused = Invocation.of("train", file, "--data", data);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("line 2: `01/02/2024 09:00`", "--dates day-first");
    assertThat(data).doesNotExist();

    Invocation trained = Invocation.of("train", file, "--data", data, "--dates", "Day-First");
    assertThat(trained.out()).as(trained.err()).startsWith("Trained on 1 report");
    assertThat(trained.err()).contains("the severity cannot be learned", "left out: 1 of 2");

    Invocation predicted =
        Invocation.of("predict", file, "--json", "--data", data, "--dates=day-first");
    assertThat(predicted.out().lines()).hasSize(2);
    assertThat(predicted.err()).doesNotContain("learned");
  }

  @Test
  void theOptionsPlaceAnExportInTime() throws IOException {
    Path file = Files.writeString(directory.resolve("bugs.csv"), TABLE);

    assertThat(
            Invocation.of(
                    "backtest",
                    file,
                    "--dates=month-first",
                    "--time-zone=asia/tokyo",
                    "--from=2025-01")
                .err())
        .contains("between 2024-01-02 00:00 UTC");
    assertThat(Invocation.of("backtest", file, "--time-zone=Mars").err())
        .contains("`Mars` is no time zone");
  }
}
