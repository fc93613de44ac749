package usher.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private static final int MAX_LISTED = 30;

  private Spelling() {}

  /** The end of a sentence about an unknown name: the nearest known one, or else all of them. */
  public static String hint(String typed, Collection<String> known) {
    return nearest(typed, known)
        .map(meant -> ": did you mean `" + meant + "`?")
        .orElseGet(
            () ->
                known.isEmpty() || known.size() > MAX_LISTED
                    ? "."
                    : ". Use one of: " + String.join(", ", known) + ".");
  }

  static Optional<String> nearest(String typed, Collection<String> known) {
    int allowed = Math.min(3, 1 + typed.length() / 4);
    return known.stream()
        .filter(name -> Math.abs(name.length() - typed.length()) <= allowed)
        .filter(name -> distance(typed, name) <= allowed)
        .min(Comparator.comparingInt(name -> distance(typed, name)));
  }

  /** Levenshtein's, in any letter case. */
  private static int distance(String typed, String name) {
    String from = typed.toLowerCase(Locale.ROOT);
    String to = name.toLowerCase(Locale.ROOT);
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
