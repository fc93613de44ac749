package usher.tracker.http;

import dev.failsafe.RateLimiter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import okhttp3.Headers;

/** When the next request may go out: by the rate limit, and by what the tracker has asked. */
final class Pace {
  /** A caller waits this long at most. After a longer Retry-After, calls fail until it is over. */
  static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

  private static final Duration LONGEST_QUIET = Duration.ofDays(1);

  private final Clock clock;
  private final Duration interval;
  private final RateLimiter<Object> rate;
  private Instant quietUntil = Instant.MIN;
  private long pausedUntilNanos = System.nanoTime();

  Pace(double requestsPerSecond, Clock clock) {
    this.clock = clock;
    interval = Duration.ofNanos(Math.max(1000, (long) (1e9 / requestsPerSecond)));
    rate = RateLimiter.smoothBuilder(interval).build();
  }

  /** The first wait after a failure. A tracker that takes more requests is tried again sooner. */
  Duration firstBackOff() {
    return Duration.ofMillis(Math.max(1, Math.min(interval.toMillis() * 5, 2000)));
  }

  /** How much is left of a long quiet. */
  synchronized Optional<Duration> quietFor() {
    Instant now = clock.instant();
    return Optional.of(quietUntil).filter(now::isBefore).map(end -> Duration.between(now, end));
  }

  /** Takes the next turn, and says how long it is until then. */
  synchronized Duration reserve() {
    long paused = pausedUntilNanos - System.nanoTime();
    return rate.reservePermit().plusNanos(Math.max(0, paused));
  }

  /** Holds back every thread's requests. */
  synchronized void hold(Duration wait) {
    if (wait.compareTo(LONGEST_WAIT) > 0) {
      quietUntil = clock.instant().plus(wait);
    } else if (System.nanoTime() + wait.toNanos() - pausedUntilNanos > 0) {
      pausedUntilNanos = System.nanoTime() + wait.toNanos();
    }
  }

  /** Retry-After, which is a number of seconds or a date on the server's clock. */
  Optional<Duration> retryAfter(Headers headers) {
    String value = Optional.ofNullable(headers.get("Retry-After")).orElse("");
    try {
      Duration wait =
          value.matches("\\d{1,18}")
              ? Duration.ofSeconds(Long.parseLong(value))
              : Duration.between(
                  Optional.ofNullable(headers.getInstant("Date")).orElseGet(clock::instant),
                  ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant());
      return Optional.of(wait.compareTo(LONGEST_QUIET) > 0 ? LONGEST_QUIET : wait)
          .filter(asked -> !asked.isNegative());
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
