package usher.starter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;

/** The probabilities of the three sides of any severity scale. */
public record Sides(double severe, double ordinary, double mild) {
  /** The order of the model's classes. */
  static final List<Side> ORDER = List.of(Side.SEVERE, Side.ORDINARY, Side.MILD);

  static Sides of(double[] shares) {
    return new Sides(shares[0], shares[1], shares[2]);
  }

  /**
   * The probability of each of a scale's levels, most severe first. Within a side, each step away
   * from the middle halves it, as trackers' extreme levels are the rarer. A side that the scale
   * lacks goes to its middle level.
   */
  public Map<String, Double> over(SeverityScale scale) {
    Map<String, Double> levels = new LinkedHashMap<>();
    scale.levels().forEach(level -> levels.put(level, 0.0));
    int middle = scale.rank(scale.middle());
    if (middle >= 0) {
      int below = levels.size() - 1 - middle;
      levels.put(
          scale.levels().get(middle),
          ordinary + (middle == 0 ? severe : 0) + (below == 0 ? mild : 0));
      for (int step = 1; step <= middle; step++) {
        levels.put(scale.levels().get(middle - step), severe * part(step, middle));
      }
      for (int step = 1; step <= below; step++) {
        levels.put(scale.levels().get(middle + step), mild * part(step, below));
      }
    }
    return levels;
  }

  private static double part(int step, int steps) {
    return Math.pow(0.5, step) / (1 - Math.pow(0.5, steps));
  }
}
