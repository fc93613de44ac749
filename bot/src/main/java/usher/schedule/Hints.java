package usher.schedule;

import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.quartz.JobKey;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.quartz.utils.Key;

/** Extra runs of jobs. At most one waits for each job, however many are asked for. */
final class Hints {
  /** Long enough to gather a burst. It also keeps a flood of hints from polling without a break. */
  private static final Duration GATHERING = Duration.ofSeconds(2);

  private static final String GROUP = "hints";

  private final Scheduler scheduler;
  private final Set<JobKey> waiting = ConcurrentHashMap.newKeySet();

  Hints(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Says whether that added a run. */
  boolean add(JobKey job) {
    if (!waiting.add(job)) {
      return false;
    }
    try {
      scheduler.scheduleJob(
          TriggerBuilder.newTrigger()
              .withIdentity(Key.createUniqueName(GROUP), GROUP)
              .forJob(job)
              .startAt(Date.from(Instant.now().plus(GATHERING)))
              .build());
      return true;
    } catch (SchedulerException stopping) {
      waiting.remove(job);
      return false;
    }
  }

  /** A run that has begun may miss what happens from now on, so the next hint gets its own. */
  void noteStart(Trigger fired) {
    if (fired.getKey().getGroup().equals(GROUP)) {
      waiting.remove(fired.getJobKey());
    }
  }
}
