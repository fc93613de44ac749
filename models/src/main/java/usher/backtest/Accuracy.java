package usher.backtest;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import usher.score.Estimate;

/**
 * How good a question's answers were on some reports.
 *
 * @param middle when the middle one of them was filed
 * @param figures at least one, the headline first
 */
public record Accuracy(int reports, Instant middle, List<Figure> figures) {
  /** One measure, of Usher and of the question's {@linkplain Baselines baseline}. */
  public record Figure(String name, Estimate usher, Estimate baseline) {}

  /** Absent if the reports, oldest first, are too few or too alike to tell. */
  static Optional<Accuracy> of(Yardstick yardstick, List<Judged> reports) {
    if (reports.size() < Scorecard.FEWEST_TO_JUDGE) {
      return Optional.empty();
    }
    Instant middle = reports.get(reports.size() / 2).report().filed();
    return Optional.of(new Accuracy(reports.size(), middle, yardstick.figures(reports)))
        .filter(accuracy -> !accuracy.figures.isEmpty());
  }

  public Figure headline() {
    return figures.get(0);
  }
}
