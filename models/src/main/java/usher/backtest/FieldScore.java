package usher.backtest;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import usher.advice.Policy;
import usher.advice.Proposal.Action;
import usher.advice.Question;
import usher.score.Guesses;

/**
 * How one question went.
 *
 * @param settled how many reports have an outcome that accuracy can be measured on
 * @param onCrashes on the reports with a crash alone; absent if they are too few, or all
 * @param trend accuracy on runs of equally many reports, oldest first
 * @param said what was set or suggested, which is what {@code comment} mode suggests
 */
public record FieldScore(
    Question question,
    int settled,
    Optional<Accuracy> accuracy,
    Optional<Accuracy> onCrashes,
    List<Accuracy> trend,
    List<Guesses.Bin> calibration,
    Actions set,
    Actions suggested,
    Actions said,
    List<Tradeoff> tradeoffs) {
  private static final int MOST_RUNS = 8;
  private static final int SHORTEST_RUN = 30;
  private static final int BINS = 10;

  /** The reports are oldest first. */
  static FieldScore of(Yardstick yardstick, List<Judged> reports, Policy policy) {
    Question question = yardstick.question();
    List<Judged> known = reports.stream().filter(r -> r.outcomes().containsKey(question)).toList();
    // The first report of a crash may have no outcome where a later one has.
    List<Judged> settled =
        Scorecard.oncePerCrash(
            known.stream().filter(r -> yardstick.counts(r, yardstick.outcome(r))).toList());
    List<Judged> crashes = settled.stream().filter(r -> !r.fingerprint().isEmpty()).toList();
    List<Judged> triaged = Scorecard.oncePerCrash(reports);
    List<Attempt> attempts =
        triaged.stream().flatMap(report -> Attempt.of(report, question, policy).stream()).toList();
    return new FieldScore(
        question,
        settled.size(),
        Accuracy.of(yardstick, settled),
        crashes.size() < settled.size() ? Accuracy.of(yardstick, crashes) : Optional.empty(),
        trend(yardstick, settled),
        calibration(yardstick, Scorecard.oncePerCrash(known)),
        Actions.of(attempts, Set.of(Action.SET), triaged.size()),
        Actions.of(attempts, Set.of(Action.SUGGEST), triaged.size()),
        Actions.of(attempts, Set.of(Action.SET, Action.SUGGEST), triaged.size()),
        attempts.stream()
            .map(Attempt::kind)
            .distinct()
            .sorted()
            .map(kind -> Tradeoff.of(kind, attempts, triaged.size()))
            .toList());
  }

  /** False where accuracy could not be measured. */
  boolean isNoBetterThanBaseline() {
    return accuracy
        .map(Accuracy::headline)
        .filter(headline -> headline.usher().value() <= headline.baseline().value())
        .isPresent();
  }

  private static List<Accuracy> trend(Yardstick yardstick, List<Judged> settled) {
    int size = settled.size();
    int runs = Math.min(MOST_RUNS, yardstick.telling(settled) / SHORTEST_RUN);
    return IntStream.range(0, runs)
        .mapToObj(run -> settled.subList(run * size / runs, (run + 1) * size / runs))
        .flatMap(run -> Accuracy.of(yardstick, run).stream())
        .toList();
  }

  private static List<Guesses.Bin> calibration(Yardstick yardstick, List<Judged> known) {
    return new Guesses(
            known.stream()
                .flatMap(report -> yardstick.stated(report, yardstick.outcome(report)).stream())
                .toList())
        .bins(BINS);
  }
}
