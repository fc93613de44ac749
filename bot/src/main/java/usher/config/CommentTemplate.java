package usher.config;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The maintainers' wording around what Usher found, with parts named in braces. */
public record CommentTemplate(String text) {
  /** What can stand in braces. */
  public enum Part {
    FINDINGS,
    CLOSING,
    ID,
    SUMMARY,
    REPORTER,
    PRODUCT,
    COMPONENT
  }

  static final CommentTemplate DEFAULT = new CommentTemplate("{findings}\n\n{closing}");

  private static final int LONGEST = 2000;
  private static final Pattern PLACE = Pattern.compile("\\{ *([A-Za-z_]+) *}");

  /** Connectors quote text in backticks, and each of these could pair with or cancel one. */
  private static final Pattern UNQUOTES = Pattern.compile("`|[\\\\@}]" + PLACE.pattern());

  /** In one pass, so that braces in a reporter's text stay as they are. */
  public String fill(Function<Part, String> parts) {
    return PLACE
        .matcher(text)
        .replaceAll(
            place ->
                Matcher.quoteReplacement(
                    parts.apply(Part.valueOf(place.group(1).toUpperCase(Locale.ROOT)))));
  }

  static CommentTemplate read(Setting setting) {
    String text = setting.text();
    if (text.length() > LONGEST) {
      throw setting.mustBe(LONGEST + " characters at most");
    }
    List<String> known =
        Stream.of(Part.values()).map(part -> part.name().toLowerCase(Locale.ROOT)).toList();
    List<String> used =
        PLACE
            .matcher(text)
            .results()
            .map(place -> place.group(1).toLowerCase(Locale.ROOT))
            .toList();
    for (String name : used) {
      if (!known.contains(name)) {
        throw setting.mistake("a comment has no part `" + name + "`" + Spelling.hint(name, known));
      }
    }
    if (Collections.frequency(used, "findings") != 1) {
      throw setting.mustBe(
          "a text with {findings} in it once, where Usher says what it did and why");
    }
    if (UNQUOTES.matcher(text).find()) {
      throw setting.mistake(
          "a backtick, or a \\, an @ or another part just before a part, could turn a reporter's"
              + " text into markup or a mention. Remove the backtick, or put a space between.");
    }
    return new CommentTemplate(text);
  }
}
