package usher.schedule;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.quartz.JobBuilder;
import org.quartz.JobKey;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.Trigger;
import org.quartz.impl.StdSchedulerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.store.Store;
import usher.triage.Bot;
import usher.triage.ProjectBot;

/** Runs every project's jobs on Quartz, until it is closed. */
public final class Jobs implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);
  private static final AtomicInteger SCHEDULERS = new AtomicInteger();

  /** A network that is being fitted, or a clone, cannot be cut short. Neither loses anything. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Bot bot;
  private final Scheduler scheduler;
  private final Hints hints;

  private Jobs(Bot bot, Scheduler scheduler, Hints hints) {
    this.hints = hints;
    this.bot = bot;
    this.scheduler = scheduler;
  }

  public static Jobs start(Bot bot, Store store, Clock clock) {
    Map<JobKey, ProjectJob> jobs = new LinkedHashMap<>();
    jobsOf(bot, store, clock).forEach(job -> jobs.put(job.key(), job));
    try {
      Scheduler scheduler = new StdSchedulerFactory(settings(jobs.size())).getScheduler();
      Hints hints = new Hints(scheduler);
      scheduler.setJobFactory(
          (fired, unused) -> {
            hints.noteStart(fired.getTrigger());
            return jobs.get(fired.getJobDetail().getKey());
          });
      for (ProjectJob job : jobs.values()) {
        scheduler.addJob(
            JobBuilder.newJob(ProjectJob.class).withIdentity(job.key()).storeDurably().build(),
            false);
        for (Trigger trigger : Triggers.of(job)) {
          scheduler.scheduleJob(trigger);
        }
      }
      scheduler.start();
      return new Jobs(bot, scheduler, hints);
    } catch (SchedulerException e) {
      throw new IllegalStateException("The scheduler did not start: " + e.getMessage(), e);
    }
  }

  /**
   * Polls the projects side by side, and runs their other jobs that are due. Says whether all went
   * well.
   */
  public static boolean runOnce(Bot bot, Store store, Clock clock) {
    List<CompletableFuture<Boolean>> runs =
        jobsOf(bot, store, clock).stream()
            .collect(Collectors.groupingBy(job -> job.project().name()))
            .values()
            .stream()
            .map(
                jobs ->
                    CompletableFuture.supplyAsync(
                        () -> runDue(jobs), work -> new Thread(work).start()))
            .toList();
    return runs.stream().map(CompletableFuture::join).reduce(true, Boolean::logicalAnd);
  }

  private static boolean runDue(List<ProjectJob> jobs) {
    boolean well = true;
    for (ProjectJob job : jobs) {
      if (job.isDue() && !job.bot().isStopping()) {
        well &= job.run();
      }
    }
    return well;
  }

  /**
   * Has a tracker's projects polled in a moment, or once the poll under way has ended.
   *
   * @return false if such polls were already waiting, which then serve this call too
   */
  public boolean pollSoon(String tracker) {
    boolean added = false;
    for (ProjectBot project : bot.projects()) {
      if (project.config().tracker().name().equals(tracker)) {
        added |= hints.add(ProjectJob.key(project, Task.POLL));
      }
    }
    return added;
  }

  private static List<ProjectJob> jobsOf(Bot bot, Store store, Clock clock) {
    List<ProjectJob> jobs = new ArrayList<>();
    for (ProjectBot project : bot.projects()) {
      for (Task task : Task.values()) {
        if (task != Task.FETCH || !project.config().repositories().isEmpty()) {
          jobs.add(
              new ProjectJob(bot, project, task, store.project(project.name()).notes(), clock));
        }
      }
    }
    return jobs;
  }

  /** Given these, Quartz reads no file of its own, and opens no port. It has no update check. */
  private static Properties settings(int jobs) {
    Properties settings = new Properties();
    settings.put("org.quartz.scheduler.instanceName", "usher-" + SCHEDULERS.incrementAndGet());
    // A thread for each job, so that none ever waits for another tracker's.
    settings.put("org.quartz.threadPool.threadCount", String.valueOf(Math.max(1, jobs)));
    settings.put("org.quartz.threadPool.makeThreadsDaemons", "true");
    // Runs that are late by less than this would all be made up for, one after another.
    settings.put("org.quartz.jobStore.misfireThreshold", "1000");
    return settings;
  }

  /** Finishes the writes in flight, and ends the other work at its next safe point. */
  @Override
  public void close() {
    bot.stop();
    Thread waiting = new Thread(this::shutDown, "usher-stop");
    waiting.setDaemon(true);
    waiting.start();
    try {
      waiting.join(PATIENCE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void shutDown() {
    try {
      scheduler.shutdown(true);
    } catch (SchedulerException e) {
      LOG.warn("The scheduler did not stop cleanly: {}", e.getMessage());
    }
  }
}
