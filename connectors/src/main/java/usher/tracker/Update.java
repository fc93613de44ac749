package usher.tracker;

import java.util.Map;
import usher.report.Field;

/**
 * One write to a report.
 *
 * @param comment empty for none
 */
public record Update(Map<Field, String> fields, String comment) {}
