package usher.triage.gate;

import java.util.Optional;
import usher.store.Decision;
import usher.store.Decision.Outcome;

/** Maintainers can put reporters, components and tags out of bounds. */
record NotRuledOut() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    return situation
        .rules()
        .leaveAlone()
        .reason(situation.report())
        .flatMap(reason -> situation.hold(Outcome.LEFT_ALONE, reason));
  }
}
