package usher.sentiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import usher.linear.Features;

/** What in a text shows feeling: its words, smileys and exclamations, and what is negated. */
final class Tone {
  /** As long as the longest posts that the model learns from. */
  private static final int MOST_TOKENS = 200;

  private static final int SHORT_TEXT = 25;
  private static final int NEGATION_REACH = 3;
  private static final int STEM_LETTERS = 5;
  private static final Pattern TOKEN =
      Pattern.compile(
          "[:;=]'?-?[()dp](?![\\p{L}\\d])|\\p{L}++(?:'\\p{L}++)?|!++|\\?++|\\.{2,}+|[.,]");
  private static final Set<String> NEGATIONS =
      Set.of("not", "no", "never", "cannot", "without", "dont", "doesnt", "cant", "isnt");

  private static final Set<String> INTENSIFIERS =
      Set.of(
          "very", "really", "extremely", "so", "absolutely", "totally", "pretty", "super", "quite");

  private Tone() {}

  static Features of(String text) {
    List<String> tokens =
        TOKEN
            .matcher(text.toLowerCase(Locale.ROOT).replace('’', '\''))
            .results()
            .limit(MOST_TOKENS)
            .map(MatchResult::group)
            .toList();
    List<String> stems = new ArrayList<>();
    List<String> pairs = new ArrayList<>();
    List<String> feelings = new ArrayList<>();
    String previous = "";
    int negatedFor = 0;
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      String negation = negatedFor-- > 0 ? "not " : "";
      stems.add(negation + token.substring(0, Math.min(STEM_LETTERS, token.length())));
      pairs.add(previous + " " + token);
      Polarity feeling = Feelings.of(token);
      if (feeling != Polarity.NEUTRAL) {
        feelings.add(negation + feeling);
        feelings.add(negation + feeling + (i < 4 ? " opens" : " follows"));
        feelings.add(feeling + " after " + previous);
        feelings.add(feeling + (tokens.size() < SHORT_TEXT ? " in a remark" : " in a post"));
        feelings.add(feeling + (text.contains("!") ? " exclaimed" : " stated"));
        if (INTENSIFIERS.contains(previous)) {
          feelings.add(feeling + " stressed");
        }
      }
      if (token.startsWith("!")) {
        feelings.add("!");
        feelings.add(tokens.size() < SHORT_TEXT ? "! in a remark" : "! in a post");
      } else if (INTENSIFIERS.contains(token)) {
        feelings.add("stress");
      }
      if (NEGATIONS.contains(token) || token.endsWith("n't")) {
        negatedFor = NEGATION_REACH;
      } else if (!Character.isLetter(token.charAt(0))) {
        negatedFor = 0;
      }
      previous = token;
    }
    return new Features.Builder()
        .add("always", "", 1)
        .add("length", "", StrictMath.log1p(tokens.size()) / 3)
        .addEach("word", tokens, 1)
        .addEach("stem", stems, 1)
        .addEach("pair", pairs, 0.5)
        .addEach("feeling", feelings, 1.2)
        .build();
  }
}
