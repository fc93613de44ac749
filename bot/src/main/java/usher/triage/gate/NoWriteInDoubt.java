package usher.triage.gate;

import java.util.Optional;
import usher.store.Decision;
import usher.store.Decision.Outcome;
import usher.store.Write;

/** A write that got no answer may yet take effect, so no other follows it until that is known. */
record NoWriteInDoubt() implements Guard {
  static final String REASON = "the tracker has not confirmed a write to it yet";

  @Override
  public Optional<Decision> check(Situation situation) {
    boolean inDoubt =
        situation.writes().stream().anyMatch(write -> write.state() == Write.State.INTENDED);
    return inDoubt ? situation.hold(Outcome.WAITING, REASON) : Optional.empty();
  }
}
