package usher.triage.gate;

import java.time.Duration;
import java.util.Optional;
import usher.store.Decision;
import usher.store.Decision.Outcome;

/** Whatever goes wrong, it goes wrong slowly enough for someone to notice. */
record HourlyCap() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    int cap = situation.project().config().writesPerHour();
    int written =
        situation.store().writes().commentsAfter(situation.now().minus(Duration.ofHours(1)));
    return written < cap
        ? Optional.empty()
        : situation.hold(Outcome.WAITING, "the cap of " + cap + " writes an hour is reached");
  }
}
