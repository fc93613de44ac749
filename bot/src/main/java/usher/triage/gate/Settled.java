package usher.triage.gate;

import java.time.Duration;
import java.util.Optional;
import usher.config.Durations;
import usher.store.Decision;
import usher.store.Decision.Outcome;

/** A reporter gets time to attach a log, or to fix a slip. */
record Settled() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    Duration settle = situation.rules().settle();
    return situation.now().isBefore(situation.report().filed().plus(settle))
        ? situation.hold(Outcome.WAITING, "a new report settles for " + Durations.words(settle))
        : Optional.empty();
  }
}
