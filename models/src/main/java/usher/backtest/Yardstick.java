package usher.backtest;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import usher.advice.Question;
import usher.rank.Answer.Chance;
import usher.score.Guess;

/** How one question's answers are measured against what happened. */
interface Yardstick {
  Question question();

  /** Whether a report with this outcome tells how accurate the answers are. */
  boolean counts(Judged report, Set<String> outcome);

  /** The headline first. A figure that these reports cannot give is left out. */
  List<Accuracy.Figure> figures(List<Judged> reports);

  /**
   * The probability that Usher stated for a report whose outcome is known, if it can be checked.
   */
  Optional<Guess> stated(Judged report, Set<String> outcome);

  /** How many of the reports the headline figure rests on. */
  default int telling(List<Judged> reports) {
    return reports.size();
  }

  default Set<String> outcome(Judged report) {
    return report.outcomes().getOrDefault(question(), Set.of());
  }

  default List<Chance> usher(Judged report) {
    return report.advice().suggestions(question()).stream()
        .map(suggestion -> new Chance(suggestion.value(), suggestion.probability()))
        .toList();
  }

  default List<Chance> baseline(Judged report) {
    return report.baselines().getOrDefault(question(), List.of());
  }
}
