package usher.trace;

import static usher.trace.Form.LINE;
import static usher.trace.Form.NUMBER;

import java.util.List;
import java.util.regex.Pattern;
import usher.trace.Trace.Link;

/** Apple's crash reports and call stack symbols, on macOS and iOS. */
final class MacOs implements NativeDialect {
  private static final String BINARY_AND_ADDRESS =
      NUMBER
          + "[ \\t]++(?<binary>[^\\s:]++(?<!\\s\\d{1,6})(?: (?!0x|\\d++\\s)[^\\s:]++){0,4}+)\\s++0x\\p{XDigit}{4,16}+\\s++";
  private static final String SOURCE = "\\s\\((?<file>[^():\\n]++):" + LINE + "\\)";

  private static final List<Form> FORMS =
      List.of(
          // Without a symbol, the offset counts from the start of the binary.
          Form.of(BINARY_AND_ADDRESS + "(?:\\k<binary>\\s\\+\\s\\d++|\\?\\?\\?|\\(Missing\\))")
              .within(6, "0x"),
          Form.of(
                  BINARY_AND_ADDRESS
                      + "(?![-+] |in )(?<function>\\S++(?:(?: ++|\\n(?!\\d++\\s) *+)(?!0x)\\S++){0,200}?)(?: \\(in [^()]++\\))?(?=\\s\\+\\s\\d|\\s\\([^():\\n]++:\\d++\\))(?:\\s\\+\\s\\d++)?(?:"
                      + SOURCE
                      + ")?(?: \\[inlined])?")
              .within(6, "0x")
              .named(Symbols::name),
          // Crash reporting services may leave the offset out.
          Form.of(
                  BINARY_AND_ADDRESS
                      + "(?<function>[-+]\\[[^\\]\\n]++]|[a-zA-Z_][\\w:.~]*+(?:\\([^\\n()]*+\\))?)(?=[ \\t]*+(?:\\n|$))")
              .within(6, "0x")
              .named(Symbols::name)
              .doubtful());

  private static final Pattern OTHER_THREAD = Pattern.compile("Thread \\d++:");

  @Override
  public String name() {
    return "macos";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }

  @Override
  public Link link(String before) {
    int crashed = before.lastIndexOf("Crashed:");
    return OTHER_THREAD.matcher(before).find(crashed + 1) ? Link.ASIDE : Link.NONE;
  }
}
