package usher.triage.gate;

import java.util.Optional;
import usher.report.Field;

/** A field that anyone has changed stays theirs, even if they changed it back. */
record NobodyChangedIt() implements FieldGuard {

  @Override
  public Optional<Limit> check(Situation situation, Field field) {
    return situation.report().changes().stream()
        .filter(change -> change.field() == field && !situation.project().isUsher(change.author()))
        .findFirst()
        .flatMap(change -> FieldGuard.hold(change.author() + " has changed it"));
  }
}
