package usher.backtest;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import usher.advice.Question;
import usher.backtest.Accuracy.Figure;
import usher.rank.Answer.Chance;
import usher.score.Guess;
import usher.score.RankScores;

/** For the questions that are answered with a list: how near its top the right answer stood. */
record RankYardstick(Question question) implements Yardstick {
  @Override
  public boolean counts(Judged report, Set<String> outcome) {
    return !outcome.isEmpty() && !isFixedByReporter(report, outcome);
  }

  /** People who fix their own reports need no triage. */
  private boolean isFixedByReporter(Judged report, Set<String> outcome) {
    return question == Question.ASSIGNEE && outcome.contains(report.report().reporter());
  }

  @Override
  public List<Figure> figures(List<Judged> reports) {
    RankScores usher = scores(reports, this::usher);
    RankScores baseline = scores(reports, this::baseline);
    return List.of(
        new Figure("Top 1", usher.top1(), baseline.top1()),
        new Figure("Top 5", usher.top5(), baseline.top5()),
        new Figure("Top 10", usher.top10(), baseline.top10()),
        new Figure("MRR", usher.mrr(), baseline.mrr()));
  }

  private RankScores scores(List<Judged> reports, Function<Judged, List<Chance>> answers) {
    return RankScores.of(
        reports.stream()
            .mapToInt(
                report ->
                    RankScores.rank(
                        answers.apply(report).stream().map(Chance::value).toList(),
                        outcome(report)))
            .toArray());
  }

  /** A report that repeats no other counts here: Usher's first candidate was then wrong. */
  @Override
  public Optional<Guess> stated(Judged report, Set<String> outcome) {
    return usher(report).stream()
        .findFirst()
        .filter(first -> !isFixedByReporter(report, outcome))
        .map(first -> new Guess(first.probability(), outcome.contains(first.value())));
  }
}
