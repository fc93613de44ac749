package usher.memory;

import java.util.List;

/** How quickly the past fades. Teams change at every pace, so the memory keeps several. */
public enum HalfLife {
  DAYS(3),
  WEEKS(18),
  MONTHS(100),
  YEARS(600);

  public static final List<HalfLife> ALL = List.of(values());

  private final double rate;

  HalfLife(double days) {
    rate = Math.log(2) / days;
  }

  /** What is left of one after so many days. */
  public double left(double days) {
    return Math.exp(-rate * days);
  }
}
