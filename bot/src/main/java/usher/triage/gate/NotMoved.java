package usher.triage.gate;

import java.util.Optional;
import usher.report.Field;

/** The ranking rests on where a report was filed. Whoever moved it knew better. */
record NotMoved() implements FieldGuard {

  @Override
  public Optional<Limit> check(Situation situation, Field field) {
    if (field != Field.ASSIGNEE && field != Field.COMPONENT) {
      return Optional.empty();
    }
    return situation.report().changes().stream()
        .filter(change -> change.field() == Field.PRODUCT || change.field() == Field.COMPONENT)
        .filter(change -> !situation.project().isUsher(change.author()))
        .findFirst()
        .flatMap(change -> FieldGuard.hold(change.author() + " has moved the report"));
  }
}
