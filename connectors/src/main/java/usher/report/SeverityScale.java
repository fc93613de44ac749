package usher.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A tracker's severity levels. Names match in any letter case.
 *
 * @param levels the ordered levels, most severe first
 * @param middle the ordinary level: those before it are severe, those after it mild
 * @param outside values that are no degree of severity, such as {@code enhancement}
 * @param initial what a report gets when nobody chooses; empty if it is left unset
 */
public record SeverityScale(
    List<String> levels, String middle, List<String> outside, String initial) {

  /** Where a level lies, seen from the middle one. */
  public enum Side {
    SEVERE,
    ORDINARY,
    MILD,
    OUTSIDE
  }

  private static final List<String> USUAL_ORDER =
      List.of(
          "show-stopper",
          "showstopper",
          "blocker",
          "immediate",
          "highest",
          "urgent",
          "s1",
          "p0",
          "critical",
          "p1",
          "s2",
          "high",
          "serious",
          "major",
          "p2",
          "normal",
          "medium",
          "moderate",
          "s3",
          "p3",
          "minor",
          "low",
          "s4",
          "p4",
          "trivial",
          "cosmetic",
          "lowest",
          "p5");
  private static final List<String> USUAL_MIDDLES =
      List.of("normal", "medium", "moderate", "s3", "major", "p3");
  private static final Set<String> NO_DEGREE =
      Set.of("enhancement", "n/a", "feature", "wishlist", "task");
  private static final Set<String> UNSET = Set.of("", "-", "--", "---", "none", "unspecified");

  public SeverityScale {
    levels = List.copyOf(levels);
    outside = List.copyOf(outside);
  }

  /** The scale of a tracker that lists its values most severe first. */
  public static SeverityScale ofOrdered(List<String> values, String initial) {
    List<String> set = values.stream().filter(value -> !isUnset(value)).toList();
    List<String> levels = set.stream().filter(value -> !NO_DEGREE.contains(key(value))).toList();
    String middle =
        USUAL_MIDDLES.stream()
            .flatMap(usual -> levels.stream().filter(usual::equalsIgnoreCase))
            .findFirst()
            .orElse(levels.isEmpty() ? "" : levels.get(levels.size() / 2));
    List<String> outside = set.stream().filter(value -> !levels.contains(value)).toList();
    return new SeverityScale(levels, middle, outside, initial);
  }

  /** The scale behind values met in no order. A name that is not a usual one stands outside it. */
  public static SeverityScale ofUnordered(Collection<String> values, String initial) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    values.stream().filter(value -> !isUnset(value)).forEach(names::add);
    List<String> known =
        names.stream()
            .filter(name -> USUAL_ORDER.contains(key(name)))
            .sorted(Comparator.comparingInt(name -> USUAL_ORDER.indexOf(key(name))))
            .toList();
    List<String> others = names.stream().filter(name -> !known.contains(name)).toList();
    return new SeverityScale(known, ofOrdered(known, initial).middle(), others, initial);
  }

  /** Whether the value is a tracker's way to say that the field has none. */
  public static boolean isUnset(String value) {
    return UNSET.contains(key(value));
  }

  /** The ordered levels, then the values outside them. */
  public List<String> values() {
    return Stream.concat(levels.stream(), outside.stream()).toList();
  }

  /** The value as the scale spells it; empty if it is none of its values. */
  public String spelling(String value) {
    int rank = rank(value);
    return rank >= 0
        ? levels.get(rank)
        : outside.stream().filter(value::equalsIgnoreCase).findFirst().orElse("");
  }

  /** Whether the value is what a report has when nobody chose. */
  public boolean isInitial(String value) {
    return isUnset(value) || value.equalsIgnoreCase(initial);
  }

  /** The place of a level, 0 for the most severe; -1 for any other value. */
  public int rank(String value) {
    for (int i = 0; i < levels.size(); i++) {
      if (levels.get(i).equalsIgnoreCase(value)) {
        return i;
      }
    }
    return -1;
  }

  public Side side(String value) {
    int rank = rank(value);
    if (rank < 0) {
      return Side.OUTSIDE;
    }
    int fromMiddle = rank - rank(middle);
    return fromMiddle < 0 ? Side.SEVERE : fromMiddle > 0 ? Side.MILD : Side.ORDINARY;
  }

  private static String key(String value) {
    return value.strip().toLowerCase(Locale.ROOT);
  }
}
