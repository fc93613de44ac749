package usher.triage.gate;

import java.util.Optional;
import usher.advice.Proposal.Action;
import usher.report.Field;

/** One reason not to set a field. */
interface FieldGuard {
  /**
   * @param most what Usher may still do: suggest a value, or hold its peace
   */
  record Limit(Action most, String reason) {}

  Optional<Limit> check(Situation situation, Field field);

  static Optional<Limit> hold(String reason) {
    return Optional.of(new Limit(Action.HOLD, reason));
  }

  static Optional<Limit> suggest(String reason) {
    return Optional.of(new Limit(Action.SUGGEST, reason));
  }
}
