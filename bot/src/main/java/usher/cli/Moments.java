package usher.cli;

import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import usher.config.Durations;

/** Times as people type and read them. One without an offset is in UTC. */
final class Moments implements ITypeConverter<Instant> {
  private static final DateTimeFormatter SHOWN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Pattern PARTS =
      Pattern.compile(
          "(?<day>.+?)(?:[T ](?<time>\\d\\d?:[\\d:.]+) ?(?<offset>[-+][\\d:]+)?)? ?(?:Z|UTC)?");

  /** The year comes first or the month is a word: 05/01/2027 could be either of two days. */
  private static final DateTimeFormatter DAY =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("[uuuu-M[-d]][d [MMMM][MMM] uuuu][[MMMM][MMM] d[,] uuuu]")
          .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
          .toFormatter(Locale.ENGLISH)
          .withResolverStyle(ResolverStyle.STRICT);

  @Override
  public Instant convert(String typed) {
    Matcher parts = PARTS.matcher(typed.strip().toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw unreadable(typed);
    }
    String time = parts.group("time");
    String offset = parts.group("offset");
    try {
      return LocalDate.parse(parts.group("day").replaceAll("[./]", "-"), DAY)
          .atTime(time == null ? LocalTime.MIN : LocalTime.parse(time.replaceFirst("^\\d:", "0$0")))
          .toInstant(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
    } catch (DateTimeException e) {
      throw unreadable(typed);
    }
  }

  /** A time, or how long ago. */
  static Instant orAgo(String typed, Clock clock) {
    return Durations.parse(typed.replaceFirst(" ago$", ""))
        .map(ago -> clock.instant().minus(ago))
        .orElseGet(() -> new Moments().convert(typed));
  }

  static String shown(Instant time) {
    return SHOWN.format(time);
  }

  private static TypeConversionException unreadable(String typed) {
    return new TypeConversionException(
        "`%s` is no time. Write 2027-01-31, \"2027-01-31 14:00\" (both in UTC) or 2027-01-31T14:00+01:00."
            .formatted(typed));
  }
}
