package usher.duplicate;

import java.util.Optional;
import usher.advice.Evidence;
import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.rank.Columns;
import usher.rank.Signal;

/** Whether the two stack traces agree. */
record SameCrash() implements Signal<Neighbour> {
  private static final double MOSTLY = 0.6;

  @Override
  public void measure(Inquiry inquiry, Columns<Neighbour> columns) {
    columns.number(Neighbour::frames);
    columns.flag(other -> sameFingerprint(inquiry, other));
    columns.flag(
        other -> inquiry.crash().isPresent() && other.dossier().wording().frames().size() > 0);
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, Neighbour other) {
    if (sameFingerprint(inquiry, other)) {
      return Optional.of(new Evidence("it has the same stack trace"));
    }
    return other.frames() > MOSTLY
        ? Optional.of(new Evidence("its stack trace is much the same"))
        : Optional.empty();
  }

  private static boolean sameFingerprint(Inquiry inquiry, Neighbour other) {
    return !inquiry.fingerprint().isEmpty()
        && inquiry.fingerprint().equals(other.dossier().fingerprint());
  }
}
