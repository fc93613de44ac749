package usher.backtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import usher.advice.Question;
import usher.backtest.Accuracy.Figure;
import usher.rank.Answer.Chance;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;
import usher.score.Guess;
import usher.score.Guesses;

/**
 * How well the severe reports are told from the rest. The share of right levels would reward
 * answering with the ordinary one every time.
 */
record SeverityYardstick(SeverityScale scale) implements Yardstick {
  @Override
  public Question question() {
    return Question.SEVERITY;
  }

  @Override
  public boolean counts(Judged report, Set<String> outcome) {
    return !outcome.isEmpty();
  }

  @Override
  public List<Figure> figures(List<Judged> reports) {
    int severe = telling(reports);
    List<Figure> figures = new ArrayList<>();
    if (severe > 0 && severe < reports.size()) {
      figures.add(
          new Figure(
              "Severe AP",
              againstAll(reports, this::usher).averagePrecision(),
              againstAll(reports, this::baseline).averagePrecision()));
    }
    if (severe > 0 && reports.stream().anyMatch(report -> ended(report, Side.MILD))) {
      figures.add(
          new Figure(
              "AUC",
              againstMild(reports, this::usher).auc(),
              againstMild(reports, this::baseline).auc()));
    }
    return figures;
  }

  @Override
  public int telling(List<Judged> reports) {
    return (int) reports.stream().filter(report -> ended(report, Side.SEVERE)).count();
  }

  @Override
  public Optional<Guess> stated(Judged report, Set<String> outcome) {
    return Optional.of(severe(report, usher(report), List.of(Side.values())));
  }

  private Guesses againstAll(List<Judged> reports, Function<Judged, List<Chance>> answers) {
    return among(List.of(Side.values()), reports, answers);
  }

  private Guesses againstMild(List<Judged> reports, Function<Judged, List<Chance>> answers) {
    return among(List.of(Side.SEVERE, Side.MILD), reports, answers);
  }

  private Guesses among(
      List<Side> sides, List<Judged> reports, Function<Judged, List<Chance>> answers) {
    return new Guesses(
        reports.stream()
            .filter(report -> sides.stream().anyMatch(side -> ended(report, side)))
            .map(report -> severe(report, answers.apply(report), sides))
            .toList());
  }

  /** The guess that the report is severe, supposing that it ends on one of some sides. */
  private Guess severe(Judged report, List<Chance> levels, List<Side> sides) {
    double whole = probability(levels, sides);
    double severe = whole == 0 ? 0 : probability(levels, List.of(Side.SEVERE)) / whole;
    return new Guess(severe, ended(report, Side.SEVERE));
  }

  private double probability(List<Chance> levels, List<Side> sides) {
    return levels.stream()
        .filter(level -> sides.contains(scale.side(level.value())))
        .mapToDouble(Chance::probability)
        .sum();
  }

  private boolean ended(Judged report, Side side) {
    return outcome(report).stream().anyMatch(level -> scale.side(level) == side);
  }
}
