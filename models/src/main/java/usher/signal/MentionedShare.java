package usher.signal;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.ArrayList;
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
    List<String> ids = new ArrayList<>();
    for (Neighbour other : inquiry.mentioned()) {
      List<String> values = new ArrayList<>();
      other.dossier().forEach(trail, values::add);
      if (values.contains(value)) {
        ids.add(other.dossier().id());
      }
    }
    return words.isEmpty() || ids.isEmpty()
        ? Optional.empty()
        : Optional.of(new Evidence(words, ids.subList(0, 1)));
  }
}
