package usher.rank;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import usher.memory.HalfLife;
import usher.memory.Tally;
import usher.rank.Answer.Chance;

/**
 * An answer may not see what its field was filed with, but a change has to be sure in spite of it.
 *
 * @param likelihoods for each candidate, the share of its reports that arrive like this one
 */
public record Arrivals(Map<String, Double> likelihoods) {
  public static final Arrivals UNKNOWN = new Arrivals(Map.of());

  /** The number of reports that it takes to outweigh what is usual. */
  private static final double FEW = 3;

  private static final double USUALLY_KEPT = 0.8;

  /**
   * @param alike the outcomes of reports that arrived like this one
   * @param all those of the reports that could have
   */
  public static Arrivals of(
      String filedWith, List<String> candidates, Tally alike, Tally all, double today) {
    double kept = alike.weight(filedWith, HalfLife.MONTHS, today);
    double ownShare = all.weight(filedWith, HalfLife.MONTHS, today);
    double usual =
        (alike.total(HalfLife.MONTHS, today) - kept + 0.5)
            / (all.total(HalfLife.MONTHS, today) - ownShare + 1);
    Map<String, Double> likelihoods = new HashMap<>();
    for (String value : candidates) {
      double expected = value.equals(filedWith) ? USUALLY_KEPT : usual;
      likelihoods.put(
          value,
          (alike.weight(value, HalfLife.MONTHS, today) + FEW * expected)
              / (all.weight(value, HalfLife.MONTHS, today) + FEW));
    }
    likelihoods.put("", usual);
    return new Arrivals(likelihoods);
  }

  /** By Bayes' rule, the answer of someone who also knows how the report arrived. */
  public Answer revise(Answer answer) {
    ToDoubleFunction<Chance> weight =
        chance -> chance.probability() * likelihoods.getOrDefault(chance.value(), 1.0);
    double none = (1 - answer.probability(value -> true)) * likelihoods.getOrDefault("", 1.0);
    double whole = answer.chances().stream().mapToDouble(weight).sum() + none;
    return new Answer(
        answer.chances().stream()
            .map(chance -> new Chance(chance.value(), weight.applyAsDouble(chance) / whole))
            .sorted(Comparator.comparingDouble(Chance::probability).reversed())
            .toList(),
        answer.stakes());
  }
}
