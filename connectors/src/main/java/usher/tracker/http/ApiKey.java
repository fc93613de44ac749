package usher.tracker.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.function.Supplier;
import usher.tracker.TrackerException;
import usher.tracker.TrackerException.Kind;

/** A key as it stood when a call began. It never prints. */
public record ApiKey(String secret) {
  /** For a request that is sent as a stranger. */
  public static final ApiKey NONE = new ApiKey("[key]");

  /** A tracker may take an empty key for no key, and then answer as it would a stranger. */
  public static ApiKey from(Supplier<String> source) {
    String secret;
    try {
      secret = source.get().replace("\uFEFF", "").strip();
    } catch (RuntimeException e) {
      throw new TrackerException(Kind.SIGN_IN, "The API key cannot be read. " + e.getMessage());
    }
    if (!secret.matches("[!-~]+")) {
      throw new TrackerException(
          Kind.SIGN_IN,
          "The API key is empty, or holds spaces or unusual characters. Give the key alone.");
    }
    return new ApiKey(secret);
  }

  /** Words of a server or a library, made fit for a message: one short line, without the key. */
  public String scrub(String text) {
    String line =
        text.replace(secret, "[key]")
            .replace(URLEncoder.encode(secret, UTF_8), "[key]")
            .replaceAll("[\\s\\p{Cc}]+", " ")
            .strip();
    return line.length() > 300 ? line.substring(0, 300) + "..." : line;
  }

  @Override
  public String toString() {
    return "[key]";
  }
}
