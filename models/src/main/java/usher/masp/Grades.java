package usher.masp;

import java.util.List;
import usher.score.Guess;
import usher.score.Guesses;

/** The paper's figures for severe against mild, and the area under the curve. */
public record Grades(
    double accuracy, double precision, double recall, double f1, double mcc, double auc) {
  /** Each guess is the probability of severe, and is right if the report was. */
  static Grades of(List<Guess> guesses) {
    double found = count(guesses, true, true);
    double missed = count(guesses, false, true);
    double falseAlarms = count(guesses, true, false);
    double spared = count(guesses, false, false);
    return new Grades(
        ratio(found + spared, guesses.size()),
        ratio(found, found + falseAlarms),
        ratio(found, found + missed),
        ratio(2 * found, 2 * found + falseAlarms + missed),
        ratio(
            found * spared - falseAlarms * missed,
            Math.sqrt(
                (found + falseAlarms)
                    * (found + missed)
                    * (spared + falseAlarms)
                    * (spared + missed))),
        new Guesses(guesses).auc().value());
  }

  /** In the order of the components. */
  public List<Double> figures() {
    return List.of(accuracy, precision, recall, f1, mcc, auc);
  }

  private static long count(List<Guess> guesses, boolean saidSevere, boolean wasSevere) {
    return guesses.stream()
        .filter(guess -> (guess.confidence() > 0.5) == saidSevere && guess.right() == wasSevere)
        .count();
  }

  private static double ratio(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
