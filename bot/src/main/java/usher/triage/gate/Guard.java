package usher.triage.gate;

import java.util.Optional;
import usher.store.Decision;

/** One reason to keep away from a report, for now or for good. */
interface Guard {
  /** The decision to hold back; absent to let the report pass. */
  Optional<Decision> check(Situation situation);
}
