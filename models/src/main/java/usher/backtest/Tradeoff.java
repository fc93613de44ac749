package usher.backtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import usher.advice.Proposal.Action;
import usher.rank.Move;
import usher.score.Guess;
import usher.score.Guesses;

/**
 * For one kind of move, the precision that each threshold would have had and the reports that it
 * would have covered, and where Usher's own thresholds put it.
 *
 * @param curve the highest threshold first
 * @param said those that were set or suggested
 */
public record Tradeoff(Move.Kind kind, List<Point> curve, Actions set, Actions said) {
  /** The precision of fewer moves only jumps about. */
  private static final int FEWEST_FOR_A_POINT = 5;

  /**
   * @param coverage a share of all the reports, whether or not their outcome is known
   */
  public record Point(double threshold, double coverage, double precision) {}

  static Tradeoff of(Move.Kind kind, List<Attempt> all, int reports) {
    List<Attempt> attempts = all.stream().filter(attempt -> attempt.kind() == kind).toList();
    return new Tradeoff(
        kind,
        curve(attempts, reports),
        Actions.of(attempts, Set.of(Action.SET), reports),
        Actions.of(attempts, Set.of(Action.SET, Action.SUGGEST), reports));
  }

  private static List<Point> curve(List<Attempt> attempts, int reports) {
    List<Guess> judged =
        attempts.stream()
            .flatMap(
                each -> each.right().map(right -> new Guess(each.confidence(), right)).stream())
            .toList();
    double[] rising = attempts.stream().mapToDouble(Attempt::confidence).sorted().toArray();
    int below = rising.length;
    List<Point> curve = new ArrayList<>();
    for (Guesses.Cut cut : new Guesses(judged).cuts()) {
      while (below > 0 && rising[below - 1] >= cut.confidence()) {
        below--;
      }
      if (cut.count() >= FEWEST_FOR_A_POINT) {
        double coverage = (double) (rising.length - below) / reports;
        curve.add(new Point(cut.confidence(), coverage, cut.precision()));
      }
    }
    return curve;
  }
}
