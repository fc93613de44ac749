package usher.schedule;

import static usher.store.Decision.words;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.quartz.DisallowConcurrentExecution;
import org.quartz.JobExecutionContext;
import org.quartz.JobKey;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.config.Schedule;
import usher.store.Notes;
import usher.store.StoreException;
import usher.tracker.TrackerException;
import usher.triage.Bot;
import usher.triage.ProjectBot;

/** One task of one project. Its last run is stored, so that a restart knows what it has missed. */
@DisallowConcurrentExecution
record ProjectJob(Bot bot, ProjectBot project, Task task, Notes notes, Clock clock)
    implements org.quartz.Job {
  private static final Logger LOG = LoggerFactory.getLogger(ProjectJob.class);

  JobKey key() {
    return key(project, task);
  }

  static JobKey key(ProjectBot project, Task task) {
    return JobKey.jobKey(words(task), project.name());
  }

  Schedule schedule() {
    return task.scheduleIn(project.config().schedules());
  }

  /** Whether it runs at a start: it missed a run, however many, or failed, or always does. */
  boolean isDue() {
    LastRun last = lastRun();
    return task == Task.POLL
        || task == Task.FETCH
        || !last.error().isEmpty()
        || schedule()
            .after(last.started())
            .filter(next -> !next.isAfter(clock.instant()))
            .isPresent();
  }

  LastRun lastRun() {
    Optional<LastRun> stored = notes.get(LastRun.key(task));
    LastRun last = stored.orElse(new LastRun(clock.instant(), 0, ""));
    if (stored.isEmpty()) {
      notes.put(LastRun.key(task), last);
    }
    return last;
  }

  @Override
  public void execute(JobExecutionContext context) {
    run();
  }

  /** Says whether it went well. A failure is logged, and the next run tries again. */
  boolean run() {
    Instant start = clock.instant();
    String error = attempt();
    if (!bot.isStopping()) {
      long millis = Duration.between(start, clock.instant()).toMillis();
      try {
        notes.put(LastRun.key(task), new LastRun(start, millis, error));
      } catch (StoreException e) {
        LOG.error("{}: {}", project.name(), e.getMessage());
        return false;
      }
    }
    return error.isEmpty();
  }

  private String attempt() {
    try {
      task.runFor(project);
      return "";
    } catch (RuntimeException | Error e) {
      boolean foreseen = e instanceof TrackerException || e instanceof StoreException;
      String error = foreseen ? String.valueOf(e.getMessage()) : e.toString();
      if (!bot.isStopping()) {
        LOG.error("{}: the {} failed. {}", project.name(), words(task), error, foreseen ? null : e);
      }
      return error;
    }
  }
}
