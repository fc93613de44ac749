package usher.chart;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import usher.score.Numbers;

/** A range of values, with a few round ones marked. */
public record Axis(String title, double low, double high, List<Tick> ticks) {
  private static final int MOST_STEPS = 5;
  private static final int MOST_DATES = 4;

  public record Tick(double value, String label) {}

  /** From zero to the first round share that holds the highest one. */
  public static Axis ofShares(String title, double highest) {
    return fromZero(title, highest, Numbers::percent);
  }

  /** From zero to one. */
  public static Axis ofScores(String title) {
    return fromZero(title, 1, Numbers::rate);
  }

  private static Axis fromZero(String title, double highest, DoubleFunction<String> label) {
    double step =
        DoubleStream.of(0.01, 0.02, 0.05, 0.1)
            .filter(size -> size * MOST_STEPS >= highest)
            .findFirst()
            .orElse(0.2);
    int steps = Math.max(1, (int) Math.ceil(highest / step - 1e-9));
    List<Tick> ticks =
        IntStream.rangeClosed(0, steps)
            .mapToObj(i -> new Tick(i * step, label.apply(i * step)))
            .toList();
    return new Axis(title, 0, steps * step, ticks);
  }

  /** Days, months or years in UTC, whichever give a few marks. Its values are {@link #time}s. */
  public static Axis ofTimes(String title, Instant from, Instant to) {
    LocalDate first = LocalDate.ofInstant(from, ZoneOffset.UTC);
    LocalDate last = LocalDate.ofInstant(to, ZoneOffset.UTC);
    int daysAStep = (int) Duration.between(from, to).toDays() / MOST_DATES + 1;
    Period step = Period.ofDays(daysAStep);
    String pattern = "d MMM";
    if (daysAStep > 240) {
      step = Period.ofYears(daysAStep / 365 + 1);
      first = first.withDayOfYear(1);
      pattern = "uuuu";
    } else if (daysAStep > 20) {
      step = Period.ofMonths((int) Math.ceil(daysAStep / 30.0));
      first = first.withDayOfMonth(1);
      pattern = "MMM uuuu";
    }
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
    List<Tick> ticks =
        first
            .datesUntil(last.plusDays(1), step)
            .map(
                day ->
                    new Tick(
                        time(day.atStartOfDay(ZoneOffset.UTC).toInstant()), format.format(day)))
            .filter(tick -> tick.value() >= time(from))
            .toList();
    return new Axis(title, time(from), Math.max(time(to), time(from) + 1), ticks);
  }

  public static double time(Instant time) {
    return (double) time.getEpochSecond();
  }

  /** How far along a value lies, from zero to one. */
  double place(double value) {
    return (value - low) / (high - low);
  }
}
