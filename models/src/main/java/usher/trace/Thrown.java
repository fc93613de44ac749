package usher.trace;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the type of an exception in the lines that head a trace. */
final class Thrown {
  private static final List<String> ENDINGS =
      List.of("Exception", "ExceptionGroup", "Error", "Throwable", "Failure", "Fault");
  private static final Pattern ANY_TYPE =
      Pattern.compile("(?:^|\\s)((?:\\w++\\.){2,12}+\\p{Lu}[\\w$]*+)(?<!Thread\\.State)(?::|$)");

  private Thrown() {}

  /** The first type on the last line that has one, since a message may name further types. */
  static @Nullable String above(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    for (int i = lines.size() - 1; i >= 0; i--) {
      String type = first(lines.get(i));
      if (type != null) {
        return type;
      }
    }
    Matcher any = ANY_TYPE.matcher(lines.isEmpty() ? "" : lines.get(lines.size() - 1));
    return any.find() ? any.group(1) : null;
  }

  /** The first name that ends like an exception's, and is qualified or stands as a heading. */
  static @Nullable String first(String line) {
    if (ENDINGS.stream().noneMatch(line::contains)) {
      return null;
    }
    int start = 0;
    for (int at = 0; at <= line.length(); at++) {
      char c = at < line.length() ? line.charAt(at) : ':';
      if (Character.isLetterOrDigit(c) || c == '.' || c == '$' || c == '_') {
        continue;
      }
      String word = line.substring(start, at);
      if (ENDINGS.stream().anyMatch(word::endsWith)
          && (word.contains(".") || c == ':' || line.startsWith(" [", at))
          && (!ENDINGS.contains(word) || noOther(line, at))) {
        return word;
      }
      start = at + 1;
    }
    return null;
  }

  /** A bare "Error:" or "Unhandled Exception:" may only announce the real type. */
  private static boolean noOther(String line, int from) {
    return ENDINGS.stream().allMatch(ending -> line.indexOf(ending, from) < 0);
  }
}
