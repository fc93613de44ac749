package usher.triage.intake;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Lets the bot stop at once, except that a write in flight is finished and checked first. */
public final class Shutdown {
  private final ReadWriteLock writes = new ReentrantReadWriteLock();
  private volatile boolean begun;

  /** Returns when no write is in flight. None starts afterwards. */
  public void begin() {
    begun = true;
    writes.writeLock().lock();
    writes.writeLock().unlock();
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
    writes.readLock().lock();
    try {
      checkpoint();
      return work.get();
    } finally {
      writes.readLock().unlock();
    }
  }
}
