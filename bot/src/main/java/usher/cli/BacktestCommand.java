package usher.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import usher.advice.Policy;
import usher.advisor.Histories;
import usher.advisor.Knowledge;
import usher.advisor.Predictions;
import usher.backtest.Backtest;
import usher.report.Report;
import usher.triage.Progress;

@Command(name = "backtest", description = "Show how Usher would have done on a history.")
final class BacktestCommand extends Subcommand {
  @Mixin private final Sources sources = new Sources();
  @Mixin private final MaspOption masp = new MaspOption();

  @Option(
      names = "--from",
      paramLabel = "TIME",
      converter = Moments.class,
      description = "Judge the reports filed from then on. Default: the last quarter.")
  private @Nullable Instant from;

  @Option(names = "--predictions", paramLabel = "FILE", description = "Write each answer here.")
  private @Nullable Path predictions;

  @Override
  public Integer call() throws IOException {
    if (masp.isGiven()) {
      return masp.run(sources, from, this);
    }
    if (!sources.hasFiles()) {
      throw new BadInput("Name the history files to replay.");
    }
    List<List<Report>> files = sources.read(this);
    List<Instant> times = files.stream().flatMap(List::stream).map(Report::filed).toList();
    Instant start = from == null ? Backtest.lastQuarter(times) : from;
    Policy policy = sources.policy(this);
    Backtest backtest;
    try (sources;
        Progress.Bar bar = progress().start("Replaying")) {
      Knowledge knowledge = sources.complete(Histories.knowledge(files, start), this);
      backtest = Backtest.run(knowledge, start, done -> bar.at(done, times.size()));
    }
    if (predictions != null) {
      Files.write(
          predictions,
          backtest.reports().stream()
              .map(each -> Predictions.line(each.report().id(), each.advice(), policy))
              .toList());
    }
    backtest.limits().forEach(out()::println);
    return DONE;
  }
}
