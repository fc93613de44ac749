package usher.triage.gate;

import java.util.Optional;
import java.util.stream.Stream;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;

/** A default assignee who has filed, answered or changed a report has taken it. */
record AssigneeHasNotActed() implements FieldGuard {

  @Override
  public Optional<Limit> check(Situation situation, Field field) {
    Report report = situation.report();
    String assignee = report.get(Field.ASSIGNEE);
    if (field != Field.ASSIGNEE || !situation.site().profile().isPerson(assignee)) {
      return Optional.empty();
    }
    boolean acted =
        Stream.of(
                Stream.of(report.reporter()),
                report.comments().stream().map(Comment::author),
                report.attachments().stream().map(Attachment::author),
                report.changes().stream().map(Change::author))
            .flatMap(authors -> authors)
            .anyMatch(assignee::equalsIgnoreCase);
    return acted ? FieldGuard.hold(assignee + ", who has it, has acted on it") : Optional.empty();
  }
}
