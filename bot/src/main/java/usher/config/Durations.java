package usher.config;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people write them: {@code 90s}, {@code 1h30m}, {@code 3 years}. */
public final class Durations {
  public static final String EXAMPLES = "30s, 5m, 2h, 7d, 6 months or 3y";

  private record Unit(String name, String spellings, Duration length) {}

  private static final List<Unit> UNITS =
      List.of(
          new Unit("year", "y|yrs?|years?", Duration.ofDays(365)),
          new Unit("month", "mos?|months?", Duration.ofDays(30)),
          new Unit("week", "w|wks?|weeks?", Duration.ofDays(7)),
          new Unit("day", "d|days?", Duration.ofDays(1)),
          new Unit("hour", "h|hrs?|hours?", Duration.ofHours(1)),
          new Unit("minute", "m|mins?|minutes?", Duration.ofMinutes(1)),
          new Unit("second", "s|secs?|seconds?", Duration.ofSeconds(1)));
  private static final Pattern PART = Pattern.compile("\\G *([0-9]{1,6}(?:\\.[0-9]+)?) *([a-z]+)");
  private static final Duration LONGEST = Duration.ofDays(365 * 100);

  private Durations() {}

  /** Absent if the text is no length of time, or is over a hundred years. */
  public static Optional<Duration> parse(String text) {
    String plain = text.toLowerCase(Locale.ROOT).replaceFirst("^every ", "").strip();
    if (plain.equals("0")) {
      return Optional.of(Duration.ZERO);
    }
    Matcher part = PART.matcher(plain);
    double seconds = 0;
    int end = -1;
    while (part.find()) {
      Optional<Unit> unit =
          UNITS.stream().filter(known -> part.group(2).matches(known.spellings())).findFirst();
      if (unit.isEmpty()) {
        return Optional.empty();
      }
      seconds += Double.parseDouble(part.group(1)) * unit.get().length().toSeconds();
      end = part.end();
    }
    return end == plain.length() && seconds <= LONGEST.toSeconds()
        ? Optional.of(Duration.ofSeconds(Math.round(seconds)))
        : Optional.empty();
  }

  /** In the largest unit that divides it. */
  public static String words(Duration length) {
    Unit unit =
        UNITS.stream()
            .filter(known -> length.toSeconds() % known.length().toSeconds() == 0)
            .findFirst()
            .orElseThrow();
    long count = length.toSeconds() / unit.length().toSeconds();
    return count + " " + unit.name() + (count == 1 ? "" : "s");
  }
}
