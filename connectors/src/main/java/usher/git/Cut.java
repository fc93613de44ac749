package usher.git;

import org.eclipse.jgit.diff.RawText;

/**
 * How unnatural it is for a change to begin or end before a line: best beside blank lines, and at
 * little indentation. The weights are those that git's "indent heuristic" fitted to people's diffs.
 */
record Cut(int indent, int penalty) {
  private static final int BLANK = -1;
  private static final int MAX_BLANKS = 20;

  static Cut at(RawText text, int line) {
    int above = blanks(text, line - 1, -1);
    int below = blanks(text, line, 1);
    int previous = indent(text, line - 1 - above);
    int indent = indent(text, line + below);
    boolean atEnd = line >= text.size();
    int blanksBelow = atEnd ? 1 : below;
    int penalty = (line == 0 ? 1 : 0) + (atEnd ? 21 : 0) - 30 * above - 24 * blanksBelow;
    if (indent != BLANK && previous != BLANK && indent != previous) {
      boolean spaced = above + blanksBelow > 0;
      if (indent > previous) {
        penalty += spaced ? 10 : -4;
      } else {
        int following = indent(text, line + 1 + blanks(text, line + 1, 1));
        penalty += spaced ? 17 : following > indent ? 24 : 23;
      }
    }
    return new Cut(indent, penalty);
  }

  Cut plus(Cut other) {
    return new Cut(indent + other.indent, penalty + other.penalty);
  }

  boolean isWorseThan(Cut other) {
    return 60 * Integer.compare(indent, other.indent) + penalty > other.penalty;
  }

  private static int blanks(RawText text, int from, int step) {
    int count = 0;
    for (int line = from; line >= 0 && line < text.size() && count < MAX_BLANKS; line += step) {
      if (indent(text, line) != BLANK) {
        break;
      }
      count++;
    }
    return count;
  }

  private static int indent(RawText text, int line) {
    String content = line >= 0 && line < text.size() ? text.getString(line) : "";
    int columns = 0;
    for (int i = 0; i < content.length(); i++) {
      char c = content.charAt(i);
      if (!Character.isWhitespace(c)) {
        return columns;
      }
      columns += c == '\t' ? 8 - columns % 8 : 1;
    }
    return BLANK;
  }
}
