package usher.config;

import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.quartz.CronExpression;

/** When a job runs. */
public sealed interface Schedule {
  /** The first run after a time; absent if there is none. */
  Optional<Instant> after(Instant time);

  /** The first few runs after a time. */
  default List<Instant> next(Instant time, int count) {
    return Stream.iterate(after(time), Optional::isPresent, run -> after(run.orElseThrow()))
        .limit(count)
        .map(Optional::orElseThrow)
        .toList();
  }

  record Every(Duration interval) implements Schedule {
    @Override
    public Optional<Instant> after(Instant time) {
      return Optional.of(time.plus(interval));
    }
  }

  /**
   * Times of day.
   *
   * @param expression in Quartz's form, which starts with the seconds
   */
  record Cron(String expression, ZoneId zone) implements Schedule {
    public CronExpression toQuartz() {
      try {
        CronExpression cron = new CronExpression(expression);
        cron.setTimeZone(TimeZone.getTimeZone(zone));
        return cron;
      } catch (ParseException e) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
    }

    @Override
    public Optional<Instant> after(Instant time) {
      return Optional.ofNullable(toQuartz().getNextValidTimeAfter(Date.from(time)))
          .map(Date::toInstant);
    }
  }
}
