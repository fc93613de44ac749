package usher.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class LogFileTest {
  private static boolean worth(String name, String type, long size, boolean restricted) {
    return LogFile.isWorthReading(
        new Attachment("1", Instant.EPOCH, "ada", name, type, size, false, restricted, ""));
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void choosesLogsByNameTypeAndSize() {
    assertThat(worth("Server.LOG.2.gz", "application/gzip", 9, false)).isTrue();
    assertThat(worth("what I saw", "text/plain; charset=utf-8", 9, false)).isTrue();
    assertThat(worth("Kiln.java", "text/plain", 9, false)).isFalse();
    assertThat(worth("project.tar.gz", "application/gzip", 9, false)).isFalse();
    assertThat(worth("a.log", "text/plain", LogFile.LARGEST + 1, false)).isFalse();
    assertThat(worth("a.log", "text/plain", 9, true)).isFalse();
  }

  @Test
  void readsPlainAndGzippedText() throws IOException {
    assertThat(LogFile.text("窯".getBytes(UTF_8))).isEqualTo("窯");
    assertThat(LogFile.text(gzip("窯"))).isEqualTo("窯");
  }

  @Test
  void unpacksNoMoreThanTheLimit() throws IOException {
    assertThat(LogFile.text(gzip("x".repeat(LogFile.LARGEST + 9))).length())
        .isEqualTo(LogFile.LARGEST);
  }

  @Test
  void keepsWhatCameBeforeACut() throws IOException {
    byte[] whole = gzip("the kiln cracked");
    assertThat(LogFile.text(Arrays.copyOf(whole, whole.length - 6))).isEqualTo("the kiln cracked");
  }
}
