package usher.rank;

import java.util.Arrays;
import java.util.List;

/**
 * Turns log odds into probabilities that held on reports that the network had not seen.
 *
 * @param sharpness multiplies the log odds; below one for a network that was too sure
 * @param none the log odds that no candidate is right
 */
record Calibration(double sharpness, double none) {
  static final double NONE_LOG_ODDS = Math.log(0.1);
  static final Calibration UNCHANGED = new Calibration(1, NONE_LOG_ODDS);

  /** How many examples it takes to outweigh the belief that no change is needed. */
  private static final double INERTIA = 20;

  double[] probabilities(double[] logOdds) {
    double top = Math.max(none, sharpness * Arrays.stream(logOdds).max().orElse(none));
    double[] weights = new double[logOdds.length];
    double total = Math.exp(none - top);
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Math.exp(sharpness * logOdds[i] - top);
      total += weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  /** Minus the log of the probability given to what happened. */
  double surprise(Example example, double[] logOdds) {
    double[] probabilities = probabilities(logOdds);
    double right = 0;
    double all = 0;
    for (int i = 0; i < probabilities.length; i++) {
      right += example.isRight(i) ? probabilities[i] : 0;
      all += probabilities[i];
    }
    return -Math.log(1e-9 + (right > 0 ? right : Math.max(0, 1 - all)));
  }

  /** A search by shrinking steps, which is enough for two numbers and a smooth loss. */
  static Calibration fit(List<Example> examples, List<double[]> logOdds) {
    Calibration best = UNCHANGED;
    double least = best.loss(examples, logOdds);
    for (double step = 1; step > 0.05; ) {
      Calibration from = best;
      for (Calibration next : from.around(step)) {
        double loss = next.loss(examples, logOdds);
        if (loss < least) {
          least = loss;
          best = next;
        }
      }
      step = best.equals(from) ? step / 2 : step;
    }
    return best;
  }

  private List<Calibration> around(double step) {
    double factor = Math.exp(step / 5);
    return List.of(
        new Calibration(sharpness * factor, none),
        new Calibration(sharpness / factor, none),
        new Calibration(sharpness, none + step),
        new Calibration(sharpness, none - step));
  }

  private double loss(List<Example> examples, List<double[]> logOdds) {
    double loss =
        INERTIA * Math.pow(Math.log(sharpness), 2) + Math.pow(none - NONE_LOG_ODDS, 2) / INERTIA;
    for (int i = 0; i < examples.size(); i++) {
      loss += examples.get(i).weight() * surprise(examples.get(i), logOdds.get(i));
    }
    return loss;
  }
}
