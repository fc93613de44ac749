package usher.triage.gate;

import java.util.Optional;
import usher.config.Mode;
import usher.store.Decision;
import usher.store.Decision.Outcome;
import usher.store.Tickets;
import usher.trace.Crash;
import usher.triage.intake.Project;

/** Of a storm of one crash, the first report to get this far is triaged. The others are counted. */
record FirstOfItsCrash() implements Guard {

  @Override
  public Optional<Decision> check(Situation situation) {
    Optional<String> crash = Crash.of(situation.report()).flatMap(Crash::fingerprint);
    if (crash.isEmpty()) {
      return Optional.empty();
    }
    // What was only observed was never said, so it must not silence a report that can be answered.
    String observed = situation.mode() == Mode.OBSERVE ? "observed " : "";
    // A public report of a private project must not tell how many private copies it has.
    String storm =
        observed + (situation.report().audience().isEmpty() ? "" : "private ") + crash.get();
    Tickets tickets = situation.store().tickets();
    Optional<String> first =
        tickets.firstOf(storm, situation.report().filed().minus(Project.NEW_FOR));
    if (first.isEmpty()) {
      tickets.setFirstOf(situation.id(), storm);
    }
    if (first.isEmpty() || first.get().equals(situation.id())) {
      return Optional.empty();
    }
    tickets.setCopyOf(situation.id(), first.get());
    return situation.hold(
        Outcome.COUNTED,
        "it is the same crash as " + situation.project().tracker().cite(first.get()));
  }
}
