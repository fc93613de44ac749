package usher.triage.gate;

import java.util.Optional;
import usher.config.Durations;
import usher.store.Decision;
import usher.store.Decision.Outcome;
import usher.triage.intake.Project;

/** After a long stop, people have dealt with what came in meanwhile. */
record StillNew() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    return situation.isCurrent()
        ? Optional.empty()
        : situation.hold(
            Outcome.LEFT_ALONE,
            "it was filed more than " + Durations.words(Project.NEW_FOR) + " ago");
  }
}
