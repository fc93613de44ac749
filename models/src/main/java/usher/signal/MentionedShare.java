package usher.signal;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.List;
import java.util.Optional;
import usher.advice.Evidence;
import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;

/** A value's share of a trail among the reports that this one refers to. */
public record MentionedShare(Trail trail, String words) implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    List<Neighbour> mentioned = inquiry.mentioned();
    Object2DoubleOpenHashMap<String> shares = new Object2DoubleOpenHashMap<>();
    for (Neighbour other : mentioned) {
      other.dossier().forEach(trail, value -> shares.addTo(value, 1.0 / mentioned.size()));
    }
    columns.number(shares::getDouble);
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, String value) {
    return inquiry.mentioned().stream()
        .map(Neighbour::dossier)
        .filter(other -> !words.isEmpty() && other.has(trail, value))
        .findFirst()
        .map(other -> new Evidence(words, List.of(other.id())));
  }
}
