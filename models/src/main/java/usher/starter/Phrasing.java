package usher.starter;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import usher.linear.Features;

/** A short text as words, pairs of words, pieces of words, symptoms and manner of writing. */
final class Phrasing {
  private static final int MOST_CHARACTERS = 400;
  private static final int SHORTEST_PIECE = 3;
  private static final int LONGEST_PIECE = 5;
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\d]++|\\S");
  private static final Pattern CAMEL_CASE = Pattern.compile("[a-z][A-Z]");
  private static final Pattern SHOUTED = Pattern.compile("\\b[A-Z]{4,}+\\b");

  private final String text;
  private final List<String> tokens;

  Phrasing(String whole) {
    String stripped = whole.strip();
    text = stripped.substring(0, Math.min(stripped.length(), MOST_CHARACTERS));
    String spelledOut =
        text.toLowerCase(Locale.ROOT)
            .replace('’', '\'')
            .replace("cannot", "can not")
            .replace("can't", "can not")
            .replace("won't", "will not")
            .replace("n't", " not");
    tokens = TOKEN.matcher(spelledOut).results().map(MatchResult::group).toList();
  }

  List<Symptom> symptoms() {
    return List.copyOf(Symptom.in(tokens));
  }

  Features features() {
    List<String> pairs = pairs();
    List<String> pieces = pieces();
    return new Features.Builder()
        .add("always", "", 1)
        .addEach("word", tokens, share(3.2, tokens))
        .addEach("pair", pairs, share(2.2, pairs))
        .addEach("piece", pieces, share(2.5, pieces))
        .addEach("symptom", symptomsAndTheirPairs(), 1)
        .addEach("manner", manner(), 1)
        .build();
  }

  /** Gives a group the same length in a long text as in a short one. */
  private static double share(double length, List<String> group) {
    return length / Math.sqrt(group.size());
  }

  private List<String> pairs() {
    List<String> pairs = new ArrayList<>();
    for (int i = 0; i <= tokens.size(); i++) {
      pairs.add(
          (i == 0 ? "" : tokens.get(i - 1)) + " " + (i == tokens.size() ? "" : tokens.get(i)));
    }
    return pairs;
  }

  private List<String> pieces() {
    List<String> pieces = new ArrayList<>();
    for (String token : tokens) {
      String word = " " + token + " ";
      for (int length = SHORTEST_PIECE; length <= LONGEST_PIECE; length++) {
        for (int at = 0; at + length <= word.length(); at++) {
          pieces.add(word.substring(at, at + length));
        }
      }
    }
    return pieces;
  }

  private List<String> symptomsAndTheirPairs() {
    List<Symptom> symptoms = symptoms();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < symptoms.size(); i++) {
      for (int j = i; j < symptoms.size(); j++) {
        names.add(symptoms.get(i) + " " + symptoms.get(j));
      }
    }
    return names;
  }

  private List<String> manner() {
    List<String> manner = new ArrayList<>(List.of("length " + Math.min(8, tokens.size() / 3)));
    if (!text.isEmpty() && Character.isLowerCase(text.charAt(0))) {
      manner.add("starts small");
    }
    if (CAMEL_CASE.matcher(text).find()) {
      manner.add("names code");
    }
    if (SHOUTED.matcher(text).find()) {
      manner.add(text.equals(text.toUpperCase(Locale.ROOT)) ? "shouts" : "stresses");
    }
    return manner;
  }
}
