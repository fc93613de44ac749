package usher.schedule;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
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

  private Jobs(Bot bot, Scheduler scheduler) {
    this.bot = bot;
    this.scheduler = scheduler;
  }

  public static Jobs start(Bot bot, Store store, Clock clock) {
    Map<JobKey, ProjectJob> jobs = new LinkedHashMap<>();
    jobsOf(bot, store, clock).forEach(job -> jobs.put(job.key(), job));
    try {
      Scheduler scheduler = new StdSchedulerFactory(settings(jobs.size())).getScheduler();
      scheduler.setJobFactory((fired, unused) -> jobs.get(fired.getJobDetail().getKey()));
      for (ProjectJob job : jobs.values()) {
        scheduler.addJob(
            JobBuilder.newJob(ProjectJob.class).withIdentity(job.key()).storeDurably().build(),
            false);
        for (Trigger trigger : Triggers.of(job)) {
          scheduler.scheduleJob(trigger);
        }
      }
      scheduler.start();
      return new Jobs(bot, scheduler);
    } catch (SchedulerException e) {
      throw new IllegalStateException("The scheduler did not start: " + e.getMessage(), e);
    }
  }

  /** Polls each project, and runs its other jobs that are due. Says whether all went well. */
  public static boolean runOnce(Bot bot, Store store, Clock clock) {
    boolean well = true;
    for (ProjectJob job : jobsOf(bot, store, clock)) {
      if (job.isDue() && !bot.isStopping()) {
        well &= job.run();
      }
    }
    return well;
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
