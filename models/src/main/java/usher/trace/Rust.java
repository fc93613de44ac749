package usher.trace;

import static usher.trace.Form.ADDRESS;
import static usher.trace.Form.BREAK;
import static usher.trace.Form.LINE;
import static usher.trace.Form.NUMBER;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rust's backtraces, short and full. */
final class Rust implements Dialect {
  private static final String COUNT = NUMBER + ":\\s++(?:" + ADDRESS + "\\s-\\s++)?";
  private static final String NAME =
      "(?<function>(?=[a-zA-Z_<])(?:[\\w:$.#\\[\\]]++|"
          + Form.nested('{', '}', 2)
          + "|"
          + generics(6)
          + ")++)";
  private static final String PLACE =
      BREAK + "at\\s++(?<file>(?:[A-Z]:)?[^\\n:]++):" + LINE + "(?::\\d++)?";

  /** A bare name, such as "main", could be the first word of an item in a numbered list. */
  private static final String ENDING =
      "(?:" + PLACE + "|(?=[ \\t]*+(?:\\n|$|[\"`]|\\d++:\\s|note:))|(?<=::\\w{1,99}))";

  private static final List<Form> FORMS =
      List.of(
          Form.of("backtrace:" + BREAK + COUNT + NAME + ENDING)
              .startingWith("backtrace:")
              .named(Rust::unhashed),
          Form.of(COUNT + NAME + "(?=" + BREAK + "at\\s++(?:[A-Z]:)?[^\\n:]++(?<=\\.rs):)" + PLACE)
              .within(20, ".rs:")
              .named(Rust::unhashed),
          Form.of(COUNT + "(?=<?(?:std|core|alloc|backtrace)::|rust_begin)" + NAME + ENDING)
              .within(4, "::", "rust_begin")
              .named(Rust::unhashed)
              .doubtful(),
          Form.of(BREAK + COUNT + NAME + ENDING).named(Rust::unhashed).doubtful(),
          // An inlined call has no number of its own.
          Form.of("\\s++(?=\\S*::)" + NAME + "(?=\\s++at\\s)" + PLACE).named(Rust::unhashed),
          // A backtrace in debug notation.
          Form.of(
                  "\\{ fn: \"(?<function>[^\"]++)\"(?:, file: \"(?<file>[^\"]++)\", line: "
                      + LINE
                      + ")? }")
              .startingWith("{ fn: ")
              .named(Rust::unhashed));

  private static final Pattern HASH = Pattern.compile("::h\\p{XDigit}{16}$|^<unknown>$");
  private static final Pattern RUNTIME =
      Pattern.compile("<?&?(?:std|core|alloc|backtrace|tokio|futures\\w*+|test)::|_|rust_|main$");

  /** Angle brackets, within which the arrow of a function's type closes nothing. */
  private static String generics(int depth) {
    return "<(?:[^<>-]++|->?" + (depth == 1 ? "" : "|" + generics(depth - 1)) + ")*+>";
  }

  private static String unhashed(String symbol) {
    return HASH.matcher(symbol).replaceFirst("");
  }

  @Override
  public String name() {
    return "rust";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }

  @Override
  public @Nullable String kind(String before, String after) {
    return before.contains("panicked") ? "panic" : null;
  }

  @Override
  public boolean isRuntime(String function, String file) {
    return file.startsWith("/rustc/") || RUNTIME.matcher(function).lookingAt();
  }
}
