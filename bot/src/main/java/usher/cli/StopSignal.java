package usher.cli;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Ctrl-C or SIGTERM. It ends the process at once, unless a command has asked otherwise. */
final class StopSignal {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final CountDownLatch sent = new CountDownLatch(1);
  private final CountDownLatch commandEnded = new CountDownLatch(1);
  private final List<Runnable> actions = new CopyOnWriteArrayList<>();
  private volatile boolean patient;

  /** For a shutdown hook: the JVM ends when this returns. */
  void send() {
    sent.countDown();
    actions.forEach(Runnable::run);
    if (patient) {
      waitFor(commandEnded, PATIENCE);
    }
  }

  boolean isSent() {
    return sent.getCount() == 0;
  }

  void commandEnded() {
    commandEnded.countDown();
  }

  /** Asks for time to return and clean up. */
  void waitForCommand() {
    patient = true;
  }

  /** The action runs to its end before the process does. */
  void whenSent(Runnable action) {
    actions.add(action);
  }

  /** Whether the signal came within the time. */
  boolean await(Duration time) {
    return waitFor(sent, time);
  }

  private static boolean waitFor(CountDownLatch event, Duration time) {
    try {
      return event.await(time.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
