package usher.tracker.youtrack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import usher.report.Field;

/**
 * Says who is behind each change. What a workflow does in reaction to Usher's write is Usher's
 * doing, whichever name YouTrack records for it.
 */
final class Authors {
  /** A rule runs in the transaction of the write, but may be stamped a little apart from it. */
  private static final long REACTION_MILLIS = 2000;

  private final Issue issue;
  private final String usher;
  private final List<Long> writes = new ArrayList<>();

  Authors(Issue issue, String usher) {
    this.issue = issue;
    this.usher = usher;
    issue.activities().stream()
        .filter(activity -> activity.author().equals(usher))
        .forEach(activity -> writes.add(activity.millis()));
    issue.json().objects("comments").stream()
        .filter(comment -> Values.login(comment.object("author")).equals(usher))
        .forEach(comment -> writes.add(comment.number("created")));
  }

  String of(Activity activity) {
    boolean atOnce =
        writes.stream().anyMatch(time -> Math.abs(activity.millis() - time) <= REACTION_MILLIS);
    boolean byRule = activity.author().isEmpty() || activity.author().equals(Values.WORKFLOW);
    return atOnce && (byRule || assignsOwner(activity)) ? usher : activity.author();
  }

  /**
   * The stock rule may sign with a person's name. It shows by giving an unassigned issue to the
   * owner of the subsystem that Usher set in that same millisecond.
   */
  private boolean assignsOwner(Activity activity) {
    Optional<ProjectField> subsystem = issue.layout().field(Field.COMPONENT);
    if (subsystem.isEmpty()
        || issue.layout().field(Field.ASSIGNEE).filter(activity::changes).isEmpty()
        || !activity.removed().isEmpty()) {
      return false;
    }
    List<String> assigned = activity.added().stream().map(Values::name).toList();
    return issue.activities().stream()
        .filter(own -> own.author().equals(usher) && own.millis() == activity.millis())
        .filter(own -> own.changes(subsystem.get()))
        .flatMap(own -> own.added().stream())
        .flatMap(value -> subsystem.get().choice(Values.name(value)).stream())
        .anyMatch(choice -> assigned.equals(List.of(choice.owner())));
  }
}
