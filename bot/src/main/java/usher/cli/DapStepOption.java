package usher.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import usher.advisor.Knowledge;
import usher.backtest.Backtest;
import usher.backtest.CrashComparison;
import usher.score.Estimate;
import usher.score.RankScores;
import usher.triage.Progress;

/** The backtest's table of DapStep, its baselines and Usher. */
final class DapStepOption {
  @Option(
      names = "--dapstep",
      description = "Also compare DapStep and its baselines on the crashes. Takes minutes.")
  private boolean wanted;

  /** Refuses at once what would fail after the replay. */
  void check(Knowledge knowledge) {
    if (wanted && knowledge.code().isEmpty()) {
      throw new BadInput(
          "--dapstep needs blame. Give --repo, or give the project its `repositories`.");
    }
  }

  /** Nothing unless the option was given. The repositories must still be open. */
  List<String> lines(Knowledge knowledge, Backtest backtest, Progress progress) {
    if (!wanted) {
      return List.of();
    }
    Map<String, RankScores> scores;
    try (Progress.Bar bar = progress.start("Comparing with DapStep")) {
      scores = CrashComparison.run(knowledge, backtest, bar::at);
    }
    if (scores.isEmpty()) {
      return List.of("No judged report has a stack trace and a fixer, so DapStep was not run.");
    }
    String title = "Fixers of " + scores.values().iterator().next().cases() + " crashes";
    TextTable table = new TextTable(title, "Top 1", "Top 5", "Top 10", "MRR");
    scores.forEach(
        (name, row) ->
            table.row(
                name, cell(row.top1()), cell(row.top5()), cell(row.top10()), cell(row.mrr())));
    return Stream.concat(Stream.of(""), table.lines().stream()).toList();
  }

  private static String cell(Estimate figure) {
    return String.format(
        Locale.ROOT, "%.2f (%.2f-%.2f)", figure.value(), figure.low(), figure.high());
  }
}
