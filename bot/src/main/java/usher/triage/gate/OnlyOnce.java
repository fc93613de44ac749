package usher.triage.gate;

import java.util.Optional;
import usher.store.Decision;
import usher.store.Decision.Outcome;
import usher.store.Write;
import usher.triage.intake.TraceDigest;

/** One comment for each report, and one more only after a stack trace has come in. */
record OnlyOnce() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    Optional<Write> first = situation.done(Write.Kind.TRIAGE);
    if (first.isEmpty()) {
      return Optional.empty();
    }
    String trace = TraceDigest.of(situation.report());
    boolean mayFollowUp =
        situation.done(Write.Kind.FOLLOW_UP).isEmpty()
            && !trace.isEmpty()
            && !trace.equals(first.get().trace())
            && situation.firstTriage().isPresent();
    return mayFollowUp
        ? Optional.empty()
        : situation.hold(Outcome.LEFT_ALONE, "Usher has commented on it already");
  }
}
