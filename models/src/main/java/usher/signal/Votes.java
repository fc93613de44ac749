package usher.signal;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import usher.memory.Odds;

/** Weights for values, read as shares of their sum. */
public final class Votes {
  private final Object2DoubleOpenHashMap<String> weights = new Object2DoubleOpenHashMap<>();
  private double total;

  /**
   * @param doubt a weight for no value, so that faint votes give no large share
   */
  public Votes(double doubt) {
    total = doubt;
  }

  public void add(String value, double weight) {
    weights.addTo(value, weight);
    total += weight;
  }

  public double share(String value) {
    return weights.getDouble(value) / total;
  }

  public double total() {
    return total;
  }

  /** Adds the shares to a question's rough odds. */
  public void addTo(Odds odds, double weight) {
    weights.keySet().forEach(value -> odds.add(value, weight * share(value)));
  }
}
