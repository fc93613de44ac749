package usher.trace;

import static usher.trace.Form.ADDRESS;
import static usher.trace.Form.LINE;
import static usher.trace.Form.NUMBER;
import static usher.trace.Symbols.SYMBOL;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import usher.trace.Trace.Link;

/** The reports of the address, thread, memory, leak and undefined behaviour sanitizers. */
final class Sanitizer implements NativeDialect {
  private static final String COUNT = "#" + NUMBER + "\\s++";
  private static final String BINARY =
      "\\((?:[^()\\n]*\\+" + ADDRESS + "|<unknown module>)\\)(?:\\s\\(BuildId:\\s\\w++\\))?";
  private static final String SOURCE =
      "(?<file>(?:[A-Za-z]:\\\\[^\\n:]*?|/[^\\n:#()]*?|[^\\s:()]*?)\\.[\\w+]{1,5}+|/[^\\s:()]++)(?::"
          + LINE
          + "(?::\\d++)?|(?<=\\.[ch]|\\.cc|\\.cpp|\\.S)(?!\\S))";

  private static final List<Form> FORMS =
      List.of(
          Form.of(COUNT + ADDRESS + "\\s++" + BINARY).startingWith("#"),
          Form.of(
                  COUNT
                      + ADDRESS
                      + "\\s++in\\s++"
                      + SYMBOL
                      + "(?:\\s++(?:"
                      + BINARY
                      + "|"
                      + SOURCE
                      + "(?:\\s"
                      + BINARY
                      + ")?)|(?=\\n(?![^\\n(<#)>]*+[)>])|$))")
              .startingWith("#")
              .named(Symbols::name),
          // The thread sanitizer prints no address, and always the binary.
          Form.of(COUNT + SYMBOL + "\\s++(?:<null>(?::0)?|" + SOURCE + ")\\s++" + BINARY)
              .startingWith("#")
              .named(Symbols::name));

  private static final Pattern FINDING =
      Pattern.compile(
          "(?:ERROR|WARNING):\\s\\w++(?<=Sanitizer):\\s(data race|detected memory leaks|(?:attempting )?[\\w-]++)|(runtime error):");

  @Override
  public String name() {
    return "sanitizer";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }

  @Override
  public @Nullable String kind(String before, String after) {
    Matcher finding = FINDING.matcher(before);
    return finding.find() ? finding.group(finding.group(1) == null ? 2 : 1) : null;
  }

  /** Later stacks tell where the memory was allocated or freed, or the thread was made. */
  @Override
  public Link link(String before) {
    return kind(before, "") == null && before.contains(" by ") ? Link.ASIDE : Link.NONE;
  }
}
