package usher.rank;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The candidates' probabilities. What they leave of one is the chance that none is right.
 *
 * @param chances the likeliest first
 */
public record Answer(List<Chance> chances, Stakes stakes) {
  public record Chance(String value, double probability) {}

  public static Answer of(Sheet sheet, double[] probabilities) {
    List<Chance> chances =
        IntStream.range(0, sheet.size())
            .mapToObj(i -> new Chance(sheet.candidates().get(i), probabilities[i]))
            .sorted(Comparator.comparingDouble(Chance::probability).reversed())
            .toList();
    return new Answer(chances, sheet.stakes());
  }

  public double probability(Predicate<String> values) {
    double sum = 0;
    for (Chance chance : chances) {
      sum += values.test(chance.value()) ? chance.probability() : 0;
    }
    return sum;
  }

  /** The chances of some candidates, supposing that one of them is right. */
  public List<Chance> given(Predicate<String> values) {
    return scaled(values, probability(values));
  }

  /** The chances of the other candidates, supposing that this one is wrong. */
  public List<Chance> without(String value) {
    return scaled(other -> !other.equals(value), 1 - probability(value::equals));
  }

  private List<Chance> scaled(Predicate<String> kept, double whole) {
    return chances.stream()
        .filter(chance -> kept.test(chance.value()))
        .map(chance -> new Chance(chance.value(), chance.probability() / Math.max(whole, 1e-9)))
        .toList();
  }

  /** The likeliest candidates that are neither barred nor ruled out by the caller. */
  public List<Chance> best(int count, Predicate<String> allowed) {
    return chances.stream()
        .filter(chance -> !stakes.barred().contains(chance.value()))
        .filter(chance -> allowed.test(chance.value()))
        .limit(count)
        .toList();
  }
}
