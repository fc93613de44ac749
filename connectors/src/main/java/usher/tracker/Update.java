package usher.tracker;

import java.util.Map;
import java.util.Set;
import usher.report.Field;

/**
 * One write to a report.
 *
 * @param fields an empty value unsets a field, or gives the report to its default assignee; {@link
 *     Field#TAGS} holds entries to add
 * @param comment empty for none
 */
public record Update(Map<Field, String> fields, String comment, Set<String> removedTags) {
  public Update(Map<Field, String> fields, String comment) {
    this(fields, comment, Set.of());
  }
}
