package usher.triage.intake;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets the bot stop at once, except that a write in flight is finished and checked first. */
public final class Shutdown {
  private static final int ALL = Integer.MAX_VALUE;

  private final Semaphore writes = new Semaphore(ALL);
  private volatile boolean begun;

  /**
   * Returns when no write is in flight, or the patience is at an end. None starts afterwards. One
   * that is then cut short has its intent stored, so the next poll settles it.
   */
  public void begin(Duration patience) {
    begun = true;
    try {
      if (writes.tryAcquire(ALL, patience.toMillis(), TimeUnit.MILLISECONDS)) {
        writes.release(ALL);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  public boolean hasBegun() {
    return begun;
  }

  /**
   * Marks a place where long work can be left, and taken up again after a restart.
   *
   * @throws CancellationException if the bot is stopping
   */
  public void checkpoint() {
    if (begun) {
      throw new CancellationException("Usher is stopping.");
    }
  }

  /** Does the work to its end, or not at all. */
  public <T> T whole(Supplier<T> work) {
    writes.acquireUninterruptibly();
    try {
      checkpoint();
      return work.get();
    } finally {
      writes.release();
    }
  }
}
