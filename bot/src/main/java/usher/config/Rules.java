package usher.config;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import usher.advice.Policy;
import usher.report.Field;

/**
 * The maintainers' rules as they hold in one component.
 *
 * @param fields those that Usher may set; the others it may still suggest
 * @param settle how long a new report is left to its reporter
 */
public record Rules(
    Set<Field> fields,
    Policy policy,
    Duration settle,
    People people,
    LeaveAlone leaveAlone,
    Optional<Mark> mark,
    CommentTemplate comment) {

  public static final Rules DEFAULT =
      new Rules(
          Set.of(Field.SEVERITY, Field.PRIORITY, Field.ASSIGNEE, Field.COMPONENT),
          Policy.DEFAULT,
          Duration.ofMinutes(5),
          People.NO_RULES,
          LeaveAlone.NOTHING,
          Optional.empty(),
          CommentTemplate.DEFAULT);

  public Rules {
    fields = Set.copyOf(fields);
  }
}
