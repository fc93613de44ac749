package usher.score;

import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;

/**
 * How near the top of their lists the right answers stood.
 *
 * @param mrr the mean of one over the rank
 */
public record RankScores(int cases, Estimate top1, Estimate top5, Estimate top10, Estimate mrr) {
  /** Nobody reads further. */
  private static final int LONGEST_LIST = 10;

  /** The place of the first right answer, from one; zero if none of the first ten is right. */
  public static int rank(List<String> answers, Set<String> right) {
    for (int i = 0; i < Math.min(LONGEST_LIST, answers.size()); i++) {
      if (right.contains(answers.get(i))) {
        return i + 1;
      }
    }
    return 0;
  }

  /** From each case's {@link #rank}. */
  public static RankScores of(int[] ranks) {
    return new RankScores(
        ranks.length,
        mean(ranks, rank -> rank == 1 ? 1 : 0),
        mean(ranks, rank -> rank <= 5 ? 1 : 0),
        mean(ranks, rank -> 1),
        mean(ranks, rank -> 1.0 / rank));
  }

  private static Estimate mean(int[] ranks, IntToDoubleFunction credit) {
    return Estimate.bootstrap(
        ranks.length,
        drawn -> {
          double sum = 0;
          for (int i = 0; i < ranks.length; i++) {
            sum += ranks[i] == 0 ? 0 : drawn[i] * credit.applyAsDouble(ranks[i]);
          }
          return sum / ranks.length;
        });
  }
}
