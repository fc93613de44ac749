package usher.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import usher.advice.Policy;
import usher.advisor.Histories;
import usher.advisor.Predictions;
import usher.archive.HistoryFile;
import usher.backtest.Backtest;
import usher.report.Report;

@Command(name = "backtest", description = "Show how Usher would have done on a history.")
final class BacktestCommand extends Subcommand {
  @Parameters(paramLabel = "HISTORY", arity = "1..*", description = "History files.")
  private List<Path> histories = List.of();

  @Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Judge the reports filed from then on. Default: the last quarter.")
  private @Nullable Instant from;

  @Option(names = "--predictions", paramLabel = "FILE", description = "Write each answer here.")
  private @Nullable Path predictions;

  @Override
  public Integer call() throws IOException {
    List<List<Report>> files = histories.stream().map(HistoryFile::read).toList();
    List<Instant> times = files.stream().flatMap(List::stream).map(Report::filed).toList();
    Instant start = from == null ? Backtest.lastQuarter(times) : from;
    Backtest backtest;
    try (ProgressBars.Bar bar = progress().start("Replaying")) {
      backtest =
          Backtest.run(
              Histories.knowledge(files, start), start, done -> bar.at(done, times.size()));
    }
    if (predictions != null) {
      Files.write(
          predictions,
          backtest.reports().stream()
              .map(each -> Predictions.line(each.report().id(), each.advice(), Policy.DEFAULT))
              .toList());
    }
    backtest.limits().forEach(out()::println);
    return DONE;
  }
}
