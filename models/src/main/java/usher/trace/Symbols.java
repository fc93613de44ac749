package usher.trace;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that native code's tools print for functions and signals. */
final class Symbols {
  /**
   * As little of a symbol as will do. It stops at the next numbered frame, and at a line's end
   * unless the next line closes a bracket.
   */
  static final String SYMBOL =
      "(?<function>[^#\\s][^#\\n]*?(?:(?:#\\d++[})]|\\n(?=[^\\n(<#)>]*+[)>]))[^#\\n]*?){0,4}?)";

  private static final Pattern QUALIFIER =
      Pattern.compile("(?:\\s(?:const|volatile|&&?|\\[clone [\\w.]++])){1,5}+$");
  private static final Pattern UNRESOLVED =
      Pattern.compile(
          "\\?++|<(?:redacted|null|unknown)>|[\\w.+-]*+@0x\\p{XDigit}++|0x\\p{XDigit}++|0|___lldb_unnamed.*+");
  private static final Pattern SIGNAL =
      Pattern.compile(
          "\\b(?:SIG(?:SEGV|ABRT|BUS|ILL|FPE|TRAP|SYS|KILL|PIPE)\\b|EXC_(?:BAD|CRASH|BREAK|ARITH|GUARD)\\w*+|EXCEPTION_[A-Z_]++)");

  private Symbols() {}

  /** Without parameters and qualifiers; empty if the symbol was not resolved. */
  static String name(String written) {
    String symbol = Frame.unbroken(written, " ").strip();
    if (symbol.indexOf(' ') >= 0) {
      symbol = QUALIFIER.matcher(symbol).replaceFirst("");
    }
    if (symbol.endsWith(")") && !symbol.endsWith("operator()")) {
      int open = symbol.length() - 1;
      for (int depth = 1; depth > 0 && open > 0; ) {
        char c = symbol.charAt(--open);
        depth += c == ')' ? 1 : c == '(' ? -1 : 0;
      }
      symbol = open > 0 ? symbol.substring(0, open).strip() : symbol;
    }
    return UNRESOLVED.matcher(symbol).matches() ? "" : symbol;
  }

  /** The first signal or machine exception that a text names. */
  static @Nullable String signal(String text) {
    if (!text.contains("SIG") && !text.contains("EXC")) {
      return null;
    }
    Matcher signal = SIGNAL.matcher(text);
    return signal.find() ? signal.group() : null;
  }
}
