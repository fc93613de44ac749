package usher.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import usher.triage.Progress;

/** Progress on standard error: redrawn in place on a terminal, a line now and then in a log. */
final class ProgressBars implements Progress {
  private static final int WIDTH = 79;

  private final PrintWriter err;
  private final boolean terminal;

  ProgressBars(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  @Override
  public Bar start(String task) {
    return new Bar(task);
  }

  /** Shows nothing until there is progress to show. */
  final class Bar implements Progress.Bar {
    private final String task;
    private @Nullable ProgressBar bar;

    private Bar(String task) {
      this.task = task;
    }

    @Override
    public synchronized void at(long done, long total) {
      if (bar == null) {
        bar =
            new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .hideEta()
                .setUpdateIntervalMillis(terminal ? 200 : 15_000)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
      }
      bar.maxHint(total).stepTo(done);
    }

    private void draw(String line) {
      err.print(terminal ? "\r" + line : line + System.lineSeparator());
      err.flush();
    }

    @Override
    public synchronized void close() {
      if (bar != null) {
        bar.close();
        if (terminal) {
          err.println();
        }
      }
    }
  }
}
