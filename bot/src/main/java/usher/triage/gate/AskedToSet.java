package usher.triage.gate;

import java.util.Optional;
import usher.config.Mode;
import usher.report.Field;

/** Only the mode {@code apply} sets fields, and only those that the rules name. */
record AskedToSet() implements FieldGuard {

  @Override
  public Optional<Limit> check(Situation situation, Field field) {
    if (situation.mode() == Mode.COMMENT) {
      return FieldGuard.suggest("the mode is comment");
    }
    return situation.rules().fields().contains(field)
        ? Optional.empty()
        : FieldGuard.suggest("the rules do not let Usher set it");
  }
}
