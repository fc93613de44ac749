package usher.backtest;

import java.util.List;
import java.util.Set;
import usher.advice.Proposal.Action;
import usher.score.Estimate;

/**
 * What Usher would have done, and how much of it stood.
 *
 * @param share of all the reports
 * @param judged how many of them have a known outcome
 * @param lowestConfidence that it acted on; one if it never did
 */
public record Actions(int count, double share, int judged, int right, double lowestConfidence) {
  static Actions of(List<Attempt> attempts, Set<Action> wanted, int reports) {
    List<Attempt> taken = attempts.stream().filter(each -> wanted.contains(each.action())).toList();
    List<Boolean> outcomes = taken.stream().flatMap(each -> each.right().stream()).toList();
    return new Actions(
        taken.size(),
        (double) taken.size() / Math.max(1, reports),
        outcomes.size(),
        (int) outcomes.stream().filter(right -> right).count(),
        taken.stream().mapToDouble(Attempt::confidence).min().orElse(1));
  }

  public Estimate precision() {
    return Estimate.share(right, judged);
  }

  public boolean canBeJudged() {
    return judged >= Scorecard.FEWEST_TO_JUDGE;
  }

  /** Whether enough of them were judged, and enough of those were right. */
  public boolean held(double wanted) {
    return canBeJudged() && precision().value() >= wanted;
  }
}
