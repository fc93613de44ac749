package usher.config;

import usher.report.Field;

/**
 * What Usher adds to a report that it triaged.
 *
 * @param field {@link Field#TAGS} or {@link Field#WHITEBOARD}
 */
public record Mark(Field field, String text) {}
