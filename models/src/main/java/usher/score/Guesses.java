package usher.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a confidence is worth. Guesses of equal confidence stand or fall together. */
public final class Guesses {
  private final List<Guess> surestFirst;

  /**
   * What a threshold lets through.
   *
   * @param count how many guesses are at least this confident
   */
  public record Cut(double confidence, int count, double precision) {}

  /** Guesses of about the same confidence: its mean, and the share that was right. */
  public record Bin(double confidence, int count, Estimate right) {}

  public Guesses(List<Guess> guesses) {
    surestFirst =
        guesses.stream().sorted(Comparator.comparingDouble(Guess::confidence).reversed()).toList();
  }

  public int size() {
    return surestFirst.size();
  }

  public int right() {
    return (int) surestFirst.stream().filter(Guess::right).count();
  }

  /** The mean precision at each right guess, going down from the surest. */
  public Estimate averagePrecision() {
    return Estimate.bootstrap(
        size(),
        drawn -> {
          double sum = 0;
          int before = 0;
          for (Total total : totals(drawn)) {
            sum += (total.hits - before) * total.precision();
            before = total.hits;
          }
          return sum / before;
        });
  }

  /** The chance that a right guess is surer than a wrong one. */
  public Estimate auc() {
    return Estimate.bootstrap(
        size(),
        drawn -> {
          double pairs = 0;
          Total before = new Total(1, 0, 0);
          for (Total total : totals(drawn)) {
            pairs += (total.misses - before.misses) * (before.hits + total.hits) / 2.0;
            before = total;
          }
          return pairs / before.hits / before.misses;
        });
  }

  /** Every threshold that makes a difference, the highest first. */
  public List<Cut> cuts() {
    return totals(surestFirst.stream().mapToInt(guess -> 1).toArray()).stream()
        .map(total -> new Cut(total.confidence, total.hits + total.misses, total.precision()))
        .toList();
  }

  /** The range of confidence in equal parts, the lowest first; empty parts are left out. */
  public List<Bin> bins(int parts) {
    return surestFirst.stream()
        .collect(
            Collectors.groupingBy(
                guess -> Math.min(parts - 1, (int) (guess.confidence() * parts)),
                TreeMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(Guesses::bin)
        .toList();
  }

  private static Bin bin(List<Guess> guesses) {
    return new Bin(
        guesses.stream().mapToDouble(Guess::confidence).average().orElseThrow(),
        guesses.size(),
        Estimate.share(new Guesses(guesses).right(), guesses.size()));
  }

  /** The guesses that are at least this confident. */
  private record Total(double confidence, int hits, int misses) {
    double precision() {
      return (double) hits / Math.max(1, hits + misses);
    }
  }

  private List<Total> totals(int[] drawn) {
    List<Total> totals = new ArrayList<>();
    int hits = 0;
    int misses = 0;
    for (int i = 0; i < size(); i++) {
      Guess guess = surestFirst.get(i);
      hits += guess.right() ? drawn[i] : 0;
      misses += guess.right() ? 0 : drawn[i];
      if (i + 1 == size() || surestFirst.get(i + 1).confidence() != guess.confidence()) {
        totals.add(new Total(guess.confidence(), hits, misses));
      }
    }
    return totals;
  }
}
