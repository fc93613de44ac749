package usher.config;

/**
 * When a project's jobs run.
 *
 * @param sweep forgets reports that were hidden or deleted
 * @param fetch brings the repositories up to date
 */
public record Timetable(Schedule poll, Schedule retrain, Schedule sweep, Schedule fetch) {}
