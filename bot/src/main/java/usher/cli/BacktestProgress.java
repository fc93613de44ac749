package usher.cli;

import usher.backtest.Backtest;
import usher.triage.Progress;

/** One bar while the reports are replayed, then another for the fits that are still under way. */
final class BacktestProgress implements Backtest.Watcher, AutoCloseable {
  private final Progress bars;
  private final int reports;
  private Progress.Bar bar;
  private boolean fitting;

  BacktestProgress(Progress bars, int reports) {
    this.bars = bars;
    this.reports = reports;
    bar = bars.start("Replaying");
  }

  @Override
  public void accept(int read) {
    bar.at(read, reports);
  }

  @Override
  public void fitted(int done, int all) {
    if (!fitting) {
      bar.close();
      bar = bars.start("Fitting");
      fitting = true;
    }
    bar.at(done, all);
  }

  @Override
  public void close() {
    bar.close();
  }
}
