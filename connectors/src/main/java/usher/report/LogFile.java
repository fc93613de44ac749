package usher.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** An attachment that may hold a stack trace. */
public final class LogFile {
  /** The most bytes that are downloaded, and the most that are unpacked. */
  public static final int LARGEST = 16 << 20;

  private static final Pattern LOG_NAME =
      Pattern.compile(
          "(?:\\.(?:log|txt|text|out|err|crash|ips|trace|stack|stacktrace|backtrace|bt|tdump)"
              + "|^(?:log|logcat|stack|stacktrace|backtrace|stderr|tombstone_\\d+))"
              + "(?:[.-][\\d-]+)?(?:\\.gz)?$");

  /** Trackers call these plain text too, but their traces are test data or quotations. */
  private static final Pattern SOURCE_NAME =
      Pattern.compile("\\.(?:patch|diff|java|kt|cs|c|cc|cpp|h|m|js|ts|py|go|rs|xml|html?|csv)$");

  private LogFile() {}

  /** Whether its name, claimed type and size make it worth downloading. */
  public static boolean isWorthReading(Attachment file) {
    if (file.restricted() || file.patch() || file.size() > LARGEST) {
      return false;
    }
    String name = file.name().toLowerCase(Locale.ROOT);
    String type = file.contentType().toLowerCase(Locale.ROOT);
    boolean plain = type.startsWith("text/plain") || type.startsWith("text/x-log");
    return LOG_NAME.matcher(name).find() || (plain && !SOURCE_NAME.matcher(name).find());
  }

  /** The first {@link #LARGEST} bytes, unpacked if gzipped, as UTF-8. */
  public static String text(byte[] bytes) {
    return text(bytes, LARGEST);
  }

  /** The first {@code limit} bytes, unpacked if gzipped, as UTF-8. */
  public static String text(byte[] bytes, int limit) {
    if (bytes.length < 2 || bytes[0] != (byte) 0x1f || bytes[1] != (byte) 0x8b) {
      return new String(bytes, 0, Math.min(bytes.length, limit), UTF_8);
    }
    ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
    byte[] block = new byte[8192];
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      for (int count; unpacked.size() < limit && (count = in.read(block)) > 0; ) {
        unpacked.write(block, 0, Math.min(count, limit - unpacked.size()));
      }
    } catch (IOException cutShort) {
      // A crash often cuts its own log short. What came before the cut is still good.
    }
    return unpacked.toString(UTF_8);
  }
}
