package usher.score;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** A measured figure and its 95% interval. */
public record Estimate(double value, double low, double high) {
  private static final int RESAMPLES = 400;
  private static final double TAIL = 0.025;
  private static final double Z = 1.96;

  /**
   * A share, with Wilson's interval. Resampling would give five right out of five no doubt at all.
   */
  public static Estimate share(int hits, int cases) {
    if (cases == 0) {
      return new Estimate(0, 0, 1);
    }
    double share = (double) hits / cases;
    return new Estimate(share, wilson(share, cases, -Z), wilson(share, cases, Z));
  }

  /** Wilson's bound on a share, so many standard errors above it; below it if they are negative. */
  public static double wilson(double share, double trials, double errors) {
    double z2 = errors * errors / trials;
    double spread = Math.sqrt(z2 * (share * (1 - share) + z2 / 4));
    return (share + z2 / 2 + Math.copySign(spread, errors)) / (1 + z2);
  }

  /**
   * Any figure, with a percentile bootstrap's interval. The same cases give the same interval.
   *
   * @param figure is told how many times each case was drawn; it answers NaN if that has no figure
   */
  static Estimate bootstrap(int cases, ToDoubleFunction<int[]> figure) {
    int[] drawn = new int[cases];
    Arrays.fill(drawn, 1);
    double value = figure.applyAsDouble(drawn);
    Random random = new Random(cases);
    double[] figures = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      Arrays.fill(drawn, 0);
      random.ints(cases, 0, Math.max(1, cases)).forEach(index -> drawn[index]++);
      figures[i] = figure.applyAsDouble(drawn);
    }
    double[] sorted = Arrays.stream(figures).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Estimate(0, 0, 1);
    }
    int tail = (int) (TAIL * sorted.length);
    return new Estimate(value, sorted[tail], sorted[sorted.length - 1 - tail]);
  }
}
