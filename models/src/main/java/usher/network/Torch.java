package usher.network;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** The only way into DJL, so that it is offline before its engine starts. */
public final class Torch {
  /** DJL allows one gradient collector in a process, and has one random state. */
  private static final ReentrantLock TRAINING_QUEUE = new ReentrantLock(true);

  private static final Engine ENGINE;

  static {
    // Unless told not to, DJL asks the cloud metadata address who it is, and downloads engines.
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("OPT_OUT_TRACKING", "true");
    // One thread repeats its sums exactly, and on busy cores it is also the faster.
    System.setProperty("ai.djl.pytorch.num_threads", "1");
    System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
    ENGINE = Engine.getEngine("PyTorch");
  }

  private Torch() {}

  /** An owner of tensors, which frees them when it is closed. */
  public static NDManager newManager() {
    return ENGINE.newBaseManager(Device.cpu());
  }

  /**
   * Waits its turn, then runs one fit from a fresh seed. The fit's tensors are freed afterwards, so
   * it must return plain values.
   */
  public static <T> T train(int seed, Function<NDManager, T> fit) {
    TRAINING_QUEUE.lock();
    try (NDManager manager = newManager()) {
      ENGINE.setRandomSeed(seed);
      return fit.apply(manager);
    } finally {
      TRAINING_QUEUE.unlock();
    }
  }
}
