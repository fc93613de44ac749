package usher.triage.gate;

import java.util.Optional;
import usher.report.Field;
import usher.report.Report;

/** What was chosen at filing leaves no history, but it is a choice all the same. */
record StillAtDefault() implements FieldGuard {

  @Override
  public Optional<Limit> check(Situation situation, Field field) {
    Report report = situation.report();
    if (report.history() == null) {
      return FieldGuard.suggest("the tracker does not say who has changed it");
    }
    if (report.changes().stream().anyMatch(change -> change.field() == field)) {
      return FieldGuard.suggest("Usher has set it once already");
    }
    if (situation.site().isAtDefault(report, field)) {
      return Optional.empty();
    }
    String reason = "it was chosen when the report was filed";
    // Reporters often misjudge the other fields. One who names an assignee knows the team.
    return field == Field.ASSIGNEE ? FieldGuard.hold(reason) : FieldGuard.suggest(reason);
  }
}
