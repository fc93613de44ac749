package usher.duplicate;

import java.util.Optional;
import usher.advice.Evidence;
import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.rank.Columns;
import usher.rank.Signal;

/** Whether the report refers to the candidate. */
record Mentioned() implements Signal<Neighbour> {
  @Override
  public void measure(Inquiry inquiry, Columns<Neighbour> columns) {
    columns.flag(other -> inquiry.mentions(other.dossier()));
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, Neighbour other) {
    return inquiry.mentions(other.dossier())
        ? Optional.of(new Evidence("this report refers to it"))
        : Optional.empty();
  }
}
