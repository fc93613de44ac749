package usher.memory;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;

/** Fading counts of values, such as the fixers of one component. */
public final class Tally {
  static final Tally EMPTY = new Tally();

  /** Keeps one lone report from counting as a share of 100%. */
  private static final double DOUBT = 0.5;

  private final Map<String, Count> counts = new HashMap<>(4);
  private final Count total = new Count();

  /** Counts can be added in any order, and taken back with a weight of minus one. */
  void add(String value, double day, int weight) {
    Count count = counts.computeIfAbsent(value, v -> new Count());
    count.add(day, weight);
    total.add(day, weight);
    if (count.times == 0) {
      counts.remove(value);
    }
  }

  public double total(HalfLife halfLife, double today) {
    return total.faded(halfLife, today);
  }

  public double weight(String value, HalfLife halfLife, double today) {
    Count count = counts.get(value);
    return count == null ? 0 : count.faded(halfLife, today);
  }

  public double share(String value, HalfLife halfLife, double today) {
    return shares(List.of(value), halfLife, today)[0];
  }

  public double[] shares(List<String> values, HalfLife halfLife, double today) {
    double[] shares = new double[values.size()];
    double whole = total(halfLife, today) + DOUBT;
    for (int i = 0; i < shares.length; i++) {
      shares[i] = weight(values.get(i), halfLife, today) / whole;
    }
    return shares;
  }

  public void forEachShare(HalfLife halfLife, double today, ObjDoubleConsumer<String> action) {
    double whole = total(halfLife, today) + DOUBT;
    counts.forEach((value, count) -> action.accept(value, count.faded(halfLife, today) / whole));
  }

  /** How often anything was counted, with no fading. */
  public int times() {
    return total.times;
  }

  public int times(String value) {
    Count count = counts.get(value);
    return count == null ? 0 : count.times;
  }

  /** Infinite for a value that was never counted. */
  public double daysSince(String value, double today) {
    Count count = counts.get(value);
    return count == null ? Double.POSITIVE_INFINITY : Math.max(0, today - count.day);
  }

  private static final class Count {
    private final double[] weights = new double[HalfLife.ALL.size()];
    private double day;
    private int times;

    void add(double when, int weight) {
      boolean later = times == 0 || when > day;
      for (HalfLife halfLife : HalfLife.ALL) {
        int i = halfLife.ordinal();
        double left = halfLife.left(Math.abs(when - day));
        weights[i] = later ? weights[i] * left + weight : weights[i] + weight * left;
      }
      day = later ? when : day;
      times += weight;
    }

    double faded(HalfLife halfLife, double today) {
      return Math.max(0, weights[halfLife.ordinal()]) * halfLife.left(Math.max(0, today - day));
    }
  }
}
