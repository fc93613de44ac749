package usher.cli;

import java.io.PrintWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import usher.triage.Progress;

/** Progress on standard error: redrawn in place on a terminal, a line now and then in a log. */
final class ProgressBars implements Progress {
  private static final int WIDTH = 79;
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);

  private final PrintWriter err;
  private final boolean terminal;
  private final Clock clock;

  ProgressBars(PrintWriter err, boolean terminal, Clock clock) {
    this.err = err;
    this.terminal = terminal;
    this.clock = clock;
  }

  @Override
  public Bar start(String task) {
    return terminal ? new Drawn(task) : new Logged(task);
  }

  private final class Logged implements Bar {
    private final String task;
    private Instant lastLine = clock.instant();

    Logged(String task) {
      this.task = task;
      err.println(task + "...");
    }

    @Override
    public synchronized void at(long done, long total) {
      if (clock.instant().isAfter(lastLine.plus(BETWEEN_LINES))) {
        lastLine = clock.instant();
        err.println(task + ": " + done + (total < 0 ? " so far" : " of " + total));
      }
    }
  }

  /** Shows nothing until there is progress to show. */
  private final class Drawn implements Bar {
    private final String task;
    private @Nullable ProgressBar bar;

    Drawn(String task) {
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
                .setUpdateIntervalMillis(200)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
      }
      bar.maxHint(total).stepTo(done);
    }

    private void draw(String line) {
      err.append('\r').append(line).flush();
    }

    @Override
    public synchronized void close() {
      if (bar != null) {
        if (bar.isIndefinite()) {
          bar.maxHint(bar.getCurrent());
        }
        bar.close();
        err.println();
      }
    }
  }
}
