package usher.memory;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** A rough chance for each value, mixed from several sources. It picks a question's candidates. */
public final class Odds {
  /** No value is ruled out. */
  private static final double FLOOR = 1e-4;

  private final Object2DoubleOpenHashMap<String> weights = new Object2DoubleOpenHashMap<>();

  public Odds add(String value, double weight) {
    weights.addTo(value, weight);
    return this;
  }

  public Odds add(Tally tally, HalfLife halfLife, double today, double weight) {
    tally.forEachShare(halfLife, today, (value, share) -> add(value, share * weight));
    return this;
  }

  public double of(String value) {
    return weights.getDouble(value) + FLOOR;
  }

  /** The likeliest first; ties go by name. */
  public List<String> best(int count, Predicate<String> allowed) {
    record Entry(String value, double weight) {}
    return weights.keySet().stream()
        .map(value -> new Entry(value, weights.getDouble(value)))
        .sorted(Comparator.comparingDouble(Entry::weight).reversed().thenComparing(Entry::value))
        .map(Entry::value)
        .filter(allowed)
        .limit(count)
        .toList();
  }
}
