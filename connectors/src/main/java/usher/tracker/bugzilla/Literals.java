package usher.tracker.bugzilla;

import java.util.regex.Pattern;

/** Keeps quoted text from being taken for markup in a comment. */
final class Literals {
  /** A character that takes no room, but keeps Bugzilla's patterns from matching across it. */
  private static final String WORD_JOINER = "\u2060";

  /** Line breaks, control characters, and the marks that reverse the direction of text. */
  private static final Pattern BREAKS =
      Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]+");

  /** Where Bugzilla would start a quotation, or see a link to a site, bug, comment or file. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "^(?=>|\\*\\*\\*)"
              + "|(?<=\\w)(?=://)"
              + "|(?<=\\b(?:afs|cid|ftp|gopher|https?|ircs?|mid|news|nntp|prospero|telnet|view-source"
              + "|wais|mailto))(?=:\\S)"
              + "|(?<=\\b(?:bugs?|comments?|attachment))(?=\\h*+#?\\h*+\\d)",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Literals() {}

  static String inPlainText(String text) {
    return MARKUP.matcher(oneLine(text)).replaceAll(WORD_JOINER);
  }

  /** A code span, inside which Markdown and Bugzilla's own links both stop. */
  static String inMarkdown(String text) {
    String line = oneLine(text);
    int longest =
        BACKTICKS.matcher(line).results().mapToInt(r -> r.group().length()).max().orElse(0);
    String fence = "`".repeat(longest + 1);
    String pad = longest > 0 ? " " : "";
    return line.isBlank() ? line : fence + pad + line + pad + fence;
  }

  private static String oneLine(String text) {
    return BREAKS.matcher(text).replaceAll(" ");
  }
}
