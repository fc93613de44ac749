package usher.report;

import java.time.Instant;

/**
 * One field's change.
 *
 * @param author empty where the source does not say
 */
public record Change(Instant time, String author, Field field, String from, String to) {}
