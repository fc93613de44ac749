package usher.tracker;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call to a tracker failed. The message names the cause and the remedy, and holds no secret. */
public class TrackerException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What the caller can conclude. */
  public enum Kind {
    /** The key or the account was not accepted. Nothing was written. */
    SIGN_IN,
    /** The report is hidden or deleted. Nothing was written. */
    GONE,
    /** A value or a permission was refused, and will be again. Nothing was written. */
    REFUSED,
    /** The tracker failed or did not answer. A write may have taken effect. */
    UNAVAILABLE
  }

  private final Kind kind;
  private final @Nullable Duration retryAfter;

  public TrackerException(Kind kind, String message) {
    this(kind, message, null);
  }

  public TrackerException(Kind kind, String message, @Nullable Duration retryAfter) {
    super(message);
    this.kind = kind;
    this.retryAfter = retryAfter;
  }

  public Kind kind() {
    return kind;
  }

  /** How long the tracker asked to be left alone. */
  public Optional<Duration> retryAfter() {
    return Optional.ofNullable(retryAfter);
  }
}
