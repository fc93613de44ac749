package usher.triage;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.UnaryOperator;
import usher.config.Config;
import usher.config.ProjectConfig;
import usher.store.Store;
import usher.tracker.Tracker;
import usher.triage.gate.Counsel;
import usher.triage.intake.Project;
import usher.triage.intake.Shutdown;

/** The configured projects, at work on their trackers. Making one sends no request. */
public final class Bot implements AutoCloseable {
  /** A tracker that hangs could otherwise keep Usher from stopping for many minutes. */
  private static final Duration WRITE_PATIENCE = Duration.ofSeconds(30);

  private final Shutdown shutdown = new Shutdown();
  private final Map<String, Tracker> trackers = new HashMap<>();
  private final List<Repositories> code = new ArrayList<>();
  private final List<ProjectBot> projects = new ArrayList<>();

  public Bot(Config config, Store store, Clock clock, Progress progress) {
    this(config, store, clock, progress, UnaryOperator.identity());
  }

  /**
   * @param counsel stands between the gate and the models, so that a test can dictate the advice
   */
  Bot(Config config, Store store, Clock clock, Progress progress, UnaryOperator<Counsel> counsel) {
    // DJL trains one model at a time in a process. A fair lock makes the projects queue up.
    Lock trainingQueue = new ReentrantLock(true);
    for (ProjectConfig settings : config.projects()) {
      Tracker tracker =
          trackers.computeIfAbsent(
              settings.tracker().name(), name -> settings.tracker().open(clock));
      Project project = new Project(settings, tracker, store, clock, shutdown);
      Repositories repositories = new Repositories(settings, store.folder());
      Learning learning = new Learning(project, repositories, trainingQueue, progress);
      code.add(repositories);
      projects.add(
          new ProjectBot(project, repositories, learning, counsel.apply(learning), progress));
    }
  }

  /** In the configuration's order. */
  public List<ProjectBot> projects() {
    return List.copyOf(projects);
  }

  /** Waits for the writes in flight, and then cuts every other call to a tracker short. */
  public void stop() {
    stop(WRITE_PATIENCE);
  }

  void stop(Duration patience) {
    shutdown.begin(patience);
    trackers.values().forEach(Tracker::close);
  }

  public boolean isStopping() {
    return shutdown.hasBegun();
  }

  @Override
  public void close() {
    stop();
    code.forEach(Repositories::close);
  }
}
