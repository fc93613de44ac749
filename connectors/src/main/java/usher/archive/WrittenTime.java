package usher.archive;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A time as a tracker or a spreadsheet writes it. */
final class WrittenTime {
  private static final int LONGEST = 80;
  private static final Pattern PARTS =
      Pattern.compile(
          "(?i)(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?"
              + "(?<one>\\w+)[-/., ]+(?<two>\\w+)[-/., ]+(?<three>\\d{1,4})\\.?"
              + "(?:(?:T|,? +(?:at )?)(?<hour>\\d\\d?)[:.](?<minute>\\d\\d)"
              + "(?:[:.](?<second>\\d\\d)(?:[.,]\\d+)?)?"
              + "(?: ?(?<half>[ap])\\.?m\\b\\.?)?(?: ?(?<zone>[-+a-z]\\S*))?)?");

  /** Spreadsheets count days from here. */
  private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);

  private static final Pattern SERIAL = Pattern.compile("[3-6]\\d{4}([.,]\\d+)?");
  private static final Pattern MILLISECONDS = Pattern.compile("(\\d{9,10})\\d{3}([.,]0+)?");

  /** 24-01-02 has the year first in some countries, and last in others. */
  private static final Pattern ANY_ORDER = Pattern.compile("\\d\\d-\\d\\d-\\d\\d\\b");

  private WrittenTime() {}

  /** Empty if it is no time, with its day and month in this order. */
  static Optional<Instant> read(String text, DateOrder order, Zones zones) {
    if (text.length() > LONGEST || ANY_ORDER.matcher(text).lookingAt()) {
      return Optional.empty();
    }
    if (SERIAL.matcher(text).matches()) {
      long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * 24 * 60 * 60);
      return Optional.of(DAY_ZERO.plusSeconds(seconds).atZone(zones.usual()).toInstant());
    }
    Matcher count = MILLISECONDS.matcher(text);
    if (count.matches()) {
      return Optional.of(Instant.ofEpochSecond(Long.parseLong(count.group(1))));
    }
    Matcher parts = PARTS.matcher(text.replaceAll("\\h+", " "));
    if (!parts.matches()) {
      return Optional.empty();
    }
    try {
      LocalDateTime local = day(parts, order).atTime(timeOfDay(parts));
      ZoneId zone = parts.group("zone") == null ? zones.usual() : zones.named(parts.group("zone"));
      return Optional.of(local.atZone(zone).toInstant());
    } catch (DateTimeException | NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static LocalDate day(Matcher parts, DateOrder order) {
    String one = parts.group("one");
    String two = parts.group("two");
    String three = parts.group("three");
    if (one.length() == 4 && !isWord(one)) {
      return day(one, two, three);
    }
    boolean monthFirst = isWord(one) || (!isWord(two) && order == DateOrder.MONTH_FIRST);
    return monthFirst ? day(three, one, two) : day(three, two, one);
  }

  private static LocalDate day(String year, String month, String day) {
    int number = Integer.parseInt(year);
    if (year.length() == 2) {
      number += number < 70 ? 2000 : 1900;
    }
    if (number < 1900) {
      throw new DateTimeException("No such year");
    }
    return LocalDate.of(number, month(month), Integer.parseInt(day));
  }

  private static Month month(String text) {
    return Arrays.stream(Month.values())
        .filter(one -> text.length() >= 3 && one.name().startsWith(text.toUpperCase(Locale.ROOT)))
        .findFirst()
        .orElseGet(() -> Month.of(Integer.parseInt(text)));
  }

  private static LocalTime timeOfDay(Matcher parts) {
    int hour = number(parts.group("hour"));
    String half = parts.group("half");
    if (half != null && hour <= 12) {
      hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
    }
    return LocalTime.of(hour, number(parts.group("minute")), number(parts.group("second")));
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private static boolean isWord(String text) {
    return Character.isLetter(text.charAt(0));
  }
}
