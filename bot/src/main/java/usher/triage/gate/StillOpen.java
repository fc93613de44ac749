package usher.triage.gate;

import java.util.Optional;
import usher.store.Decision;
import usher.store.Decision.Outcome;

/** A write to a closed report only causes mail. */
record StillOpen() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    return situation.report().isOpen()
        ? Optional.empty()
        : situation.hold(Outcome.LEFT_ALONE, "it is closed");
  }
}
