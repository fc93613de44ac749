package usher.signal;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import usher.advice.Evidence;
import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.memory.Odds;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;

/**
 * A value's share of a trail among similar reports, the most alike counting far the most.
 *
 * @param words the evidence, with a place for "4 of the 6 most similar reports"; empty for none
 */
public record SimilarShare(Trail trail, List<HalfLife> halfLives, String words)
    implements Signal<String> {
  /** The weight of one faintly similar report, so that nothing but such gives no large share. */
  private static final double DOUBT = 0.002;

  private static final int LOOKED_AT = 6;
  private static final int CITED = 2;
  private static final double WORTH_CITING = 0.12;

  public static SimilarShare of(Trail trail, HalfLife... halfLives) {
    return new SimilarShare(trail, List.of(halfLives), "");
  }

  public SimilarShare saying(String evidence) {
    return new SimilarShare(trail, halfLives, evidence);
  }

  /** Adds the shares to a question's rough odds. */
  public static void addTo(Odds odds, Inquiry inquiry, Trail trail, double weight) {
    votes(inquiry, trail, HalfLife.YEARS).addTo(odds, weight);
  }

  private static Votes votes(Inquiry inquiry, Trail trail, HalfLife halfLife) {
    Votes votes = new Votes(DOUBT);
    for (Neighbour neighbour : inquiry.neighbours()) {
      double likeness = neighbour.likeness();
      double weight = likeness * likeness * likeness * halfLife.left(neighbour.age());
      neighbour.dossier().forEach(trail, value -> votes.add(value, weight));
    }
    return votes;
  }

  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    for (HalfLife halfLife : halfLives) {
      Votes votes = votes(inquiry, trail, halfLife);
      columns.share(votes::share);
      columns.context(Math.log(votes.total()));
    }
    Object2DoubleOpenHashMap<String> nearest = new Object2DoubleOpenHashMap<>();
    Votes crowd = new Votes(0.1);
    for (Neighbour neighbour : inquiry.neighbours()) {
      neighbour
          .dossier()
          .forEach(
              trail,
              value -> {
                nearest.putIfAbsent(value, neighbour.likeness());
                crowd.add(value, neighbour.likeness());
              });
    }
    
    columns.number(nearest::getDouble);
    columns.share(crowd::share);
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, String value) {
    return words.isEmpty()
        ? Optional.empty()
        : agreement(inquiry, trail, value::equals)
            .map(found -> new Evidence(words.formatted(found.words()), found.reports()));
  }

  /** "4 of the 6 most similar reports", if enough of them count such a value on the trail. */
  public static Optional<Evidence> agreement(Inquiry inquiry, Trail trail, Predicate<String> such) {
    int looked = 0;
    List<String> agreeing = new ArrayList<>();
    for (Neighbour neighbour : inquiry.neighbours()) {
      if (looked == LOOKED_AT || neighbour.likeness() < WORTH_CITING) {
        break;
      }
      List<String> values = new ArrayList<>();
      neighbour.dossier().forEach(trail, values::add);
      looked += values.isEmpty() ? 0 : 1;
      if (values.stream().anyMatch(such)) {
        agreeing.add(neighbour.dossier().id());
      }
    }
    if (agreeing.isEmpty() || 3 * agreeing.size() < looked) {
      return Optional.empty();
    }
    String count =
        looked == 1
            ? "the most similar report"
            : agreeing.size() + " of the " + looked + " most similar reports";
    List<String> cited = agreeing.subList(0, Math.min(CITED, agreeing.size()));
    return Optional.of(new Evidence(count, cited));
  }
}
