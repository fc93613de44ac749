package usher.schedule;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import org.quartz.CronScheduleBuilder;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import usher.config.Schedule;

/** A job's schedule in Quartz's terms. However many runs are missed, one makes up for them. */
final class Triggers {
  private Triggers() {}

  static List<Trigger> of(ProjectJob job) {
    boolean due = job.isDue();
    if (job.schedule() instanceof Schedule.Every every) {
      Duration wait =
          due
              ? Duration.ZERO
              : Duration.between(
                  job.clock().instant(), job.lastRun().started().plus(every.interval()));
      return List.of(
          trigger(job)
              .startAt(
                  Date.from(Instant.now().plus(Collections.min(List.of(wait, every.interval())))))
              .withSchedule(
                  SimpleScheduleBuilder.simpleSchedule()
                      .withIntervalInMilliseconds(every.interval().toMillis())
                      .repeatForever()
                      .withMisfireHandlingInstructionNowWithRemainingCount())
              .build());
    }
    Trigger byCron =
        trigger(job)
            .withSchedule(
                CronScheduleBuilder.cronSchedule(((Schedule.Cron) job.schedule()).toQuartz())
                    .withMisfireHandlingInstructionFireAndProceed())
            .build();
    return due ? List.of(byCron, trigger(job).startNow().build()) : List.of(byCron);
  }

  private static TriggerBuilder<Trigger> trigger(ProjectJob job) {
    return TriggerBuilder.newTrigger().forJob(job.key());
  }
}
