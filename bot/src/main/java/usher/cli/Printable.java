package usher.cli;

import java.util.regex.Pattern;

/** A reporter's text on a terminal, where control characters would be commands. */
final class Printable {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

  private Printable() {}

  static String text(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  static String line(String text) {
    return text(text).replace('\n', ' ');
  }
}
