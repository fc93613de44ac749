package usher.config;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a project's {@code schedule} and {@code time_zone}. */
final class ScheduleReader {
  private static final List<String> DAYS = List.of("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT");
  private static final String FORMS =
      "an interval such as 5m, or a cron line of five fields such as \"30 2 * * MON-FRI\"";

  private ScheduleReader() {}

  static Timetable read(Optional<Setting> setting, ZoneId zone) {
    Optional<Section> jobs = setting.map(s -> s.section("poll", "retrain", "sweep", "fetch"));
    return new Timetable(
        job(jobs, "poll", zone).orElse(new Schedule.Every(Duration.ofMinutes(1))),
        job(jobs, "retrain", zone).orElse(new Schedule.Cron("0 0 4 * * ?", zone)),
        job(jobs, "sweep", zone).orElse(new Schedule.Every(Duration.ofHours(6))),
        job(jobs, "fetch", zone).orElse(new Schedule.Every(Duration.ofMinutes(15))));
  }

  /** By name only: Java reads an unknown zone as GMT, and an offset misses summer time. */
  static ZoneId zone(Setting setting) {
    TreeSet<String> zones = new TreeSet<>(ZoneId.getAvailableZoneIds());
    if (zones.stream().noneMatch(setting.text()::equalsIgnoreCase)
        && Spelling.nearest(setting.text(), zones).filter(name -> name.contains("/")).isEmpty()) {
      throw setting.mustBe("UTC or a zone's full name, such as Europe/Berlin");
    }
    return ZoneId.of(setting.oneOf(zones));
  }

  private static Optional<Schedule> job(Optional<Section> jobs, String name, ZoneId zone) {
    return jobs.flatMap(section -> section.optional(name)).map(job -> schedule(job, zone));
  }

  private static Schedule schedule(Setting setting, ZoneId zone) {
    Optional<Duration> interval = Durations.parse(setting.text());
    if (interval.isPresent()) {
      if (interval.get().isZero()) {
        throw setting.mustBe("a second or more");
      }
      return new Schedule.Every(interval.get());
    }
    String[] fields = setting.text().toUpperCase(Locale.ROOT).split("\\s+", -1);
    if (fields.length != 5) {
      throw setting.mustBe(FORMS);
    }
    boolean anyWeekday = fields[4].matches("[*?]");
    if (!anyWeekday && !fields[2].matches("[*?]")) {
      throw setting.mistake("give the days of the month or the days of the week, not both.");
    }
    try {
      // Quartz starts with the seconds, and wants a ? for the kind of day that is not used.
      String day = anyWeekday ? fields[2].replace('?', '*') : "?";
      String weekday = anyWeekday ? "?" : weekdays(fields[4]);
      Schedule cron =
          new Schedule.Cron(
              String.join(" ", "0", fields[0], fields[1], day, fields[3], weekday), zone);
      if (cron.after(Instant.EPOCH).isEmpty()) {
        throw setting.mistake("this cron line never fires. Check its day and month.");
      }
      return cron;
    } catch (IllegalArgumentException e) {
      throw setting.mustBe(
          FORMS + ": minute 0-59, hour 0-23, day 1-31, month 1-12, weekday 0-7 or SUN-SAT");
    }
  }

  /** Cron counts Sunday as 0 or 7 and Quartz as 1, so the days are passed on by name. */
  private static String weekdays(String field) {
    return Stream.of(field.split(",", -1))
        .flatMap(ScheduleReader::weekdayRange)
        .distinct()
        .collect(Collectors.joining(","));
  }

  private static Stream<String> weekdayRange(String range) {
    String[] stepped = range.split("/", 2);
    String[] ends = stepped[0].replace("*", "0-6").split("-", 2);
    int step = stepped.length == 2 ? Integer.parseInt(stepped[1]) : 1;
    if (step < 1 || step > 7) {
      throw new IllegalArgumentException(range);
    }
    int first = weekday(ends[0]);
    int last = weekday(ends[ends.length - 1]);
    int end = last < first ? last + 7 : last;
    return IntStream.iterate(first, day -> day <= end, day -> day + step)
        .mapToObj(day -> DAYS.get(day % 7));
  }

  private static int weekday(String name) {
    int day = name.matches("[0-7]") ? Integer.parseInt(name) : DAYS.indexOf(name);
    if (day < 0) {
      throw new IllegalArgumentException(name);
    }
    return day;
  }
}
