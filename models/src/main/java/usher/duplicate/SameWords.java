package usher.duplicate;

import java.util.List;
import java.util.Optional;
import usher.advice.Evidence;
import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.rank.Columns;
import usher.rank.Signal;

/** How alike the two texts are, in each view. */
record SameWords() implements Signal<Neighbour> {
  private static final double NEARLY = 0.75;
  private static final double LARGELY = 0.3;

  @Override
  public void measure(Inquiry inquiry, Columns<Neighbour> columns) {
    columns.share(Neighbour::likeness);
    columns.share(Neighbour::words);
    columns.share(Neighbour::pairs);
    columns.share(Neighbour::title);
    columns.share(Neighbour::pieces);
    columns.count(other -> other.dossier().wording().length());
    columns.count(other -> other.dossier().wording().title().size());
    // One report that stands out means more than one of many alike.
    List<Neighbour> all = inquiry.neighbours();
    columns.context(all.isEmpty() ? 0 : all.get(Math.min(5, all.size() - 1)).likeness());
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, Neighbour other) {
    if (other.pieces() > NEARLY) {
      return Optional.of(new Evidence("its summary is nearly the same"));
    }
    return other.words() > LARGELY
        ? Optional.of(new Evidence("it uses many of the same rare words"))
        : Optional.empty();
  }
}
