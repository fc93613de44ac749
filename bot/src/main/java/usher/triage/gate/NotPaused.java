package usher.triage.gate;

import java.util.Optional;
import usher.store.Decision;
import usher.store.Decision.Outcome;

/** An admin can stop all writing. */
record NotPaused() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    return situation
        .project()
        .pause()
        .since()
        .flatMap(since -> situation.hold(Outcome.WAITING, "writing is paused"));
  }
}
