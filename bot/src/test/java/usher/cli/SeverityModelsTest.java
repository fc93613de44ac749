package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import usher.linear.Weights;
import usher.sentiment.Sentiment;

/** The commands {@code starter} and {@code backtest --masp}. */
class SeverityModelsTest {
  private static final Path SENTI4SD = Path.of("../../shared/data/senti4sd.jsonl.gz");

  @TempDir Path folder;

  @Test
  void maspIsGradedOnEachHeldOutFile() throws IOException {
    Invocation run = Invocation.of("backtest", history("shop"), history("till"), "--masp", "c,Q");

    assertThat(run.out())
        .containsPattern("C till +40( +1\\.000){6}")
        .containsPattern("Q Mean +80 +0\\.500");
  }

  @Test
  void maspIsGradedOnTheLastQuarterOfOneFile() throws IOException {
    assertThat(Invocation.of("backtest", history("shop"), "--masp", "CSQR").out())
        .containsPattern("CSQR +10( +1\\.000){6}");
  }

  @Test
  void whatMaspCannotDoIsRefused() throws IOException {
    String shop = history("shop");

    refused(Invocation.of("backtest", shop, "--masp", "CX"), "not `CX`");
    refused(Invocation.of("backtest", shop, "--masp", "C", "--predictions", "p"), "--predictions");
    refused(Invocation.of("backtest", shop, "--masp", "C", "--from", "2030-01-01"), "to test on");
    refused(Invocation.of("backtest", "--masp", "C"), "needs history files");
  }

  @Test
  void aBadPostIsNamedAndNothingIsWritten() throws IOException {
    Path posts =
        Files.writeString(
            folder.resolve("posts"), "\n{\"split\":\"train\",\"polarity\":\"meh\",\"text\":\"\"}");

    refused(remake(posts), "line 2: `polarity` must be");
    assertThat(folder.resolve("usher")).doesNotExist();
  }

  @Test
  void theShippedSentimentIsRemadeByteForByteAndIsGoodEnough() throws IOException {
    assumeTrue(Files.exists(SENTI4SD));

    remake(SENTI4SD);

    assertThat(folder.resolve("usher/sentiment/sentiment.weights"))
        .hasBinaryContent(Weights.toBytes(Sentiment.shipped()::write));
    assertThat(Sentiment.shipped().macroF1(PostFile.read(SENTI4SD).test())).isGreaterThan(0.85);
  }

  private Invocation remake(Path posts) throws IOException {
    return Invocation.of(
        "starter", "--posts", posts.toString(), "--into", folder.toString(), history("shop"));
  }

  private static void refused(Invocation run, String cause) {
    assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
    assertThat(run.err()).contains(cause);
  }

  private String history(String name) throws IOException {
    String line =
        "{\"id\":%d,\"creation_time\":\"2024-01-01T00:%02d:00Z\",\"summary\":\"menu %s\",\"severity\":\"%s\",\"history\":[]}";
    return Files.write(
            folder.resolve(name),
            IntStream.range(0, 60)
                .mapToObj(
                    i ->
                        switch (i % 3) {
                          case 0 -> line.formatted(i + 1, i, "crash", "critical");
                          case 1 -> line.formatted(i + 1, i, "change", "normal");
                          default -> line.formatted(i + 1, i, "typo", "minor");
                        })
                .toList())
        .toString();
  }
}
