package usher.trace;

import static usher.trace.Form.ADDRESS;
import static usher.trace.Form.BREAK;
import static usher.trace.Form.LINE;
import static usher.trace.Form.NUMBER;
import static usher.trace.Symbols.SYMBOL;

import java.util.List;

/** The top frames that Mozilla's crash service puts into a report, and its stack walker's. */
final class Mozilla implements NativeDialect {
  private static final String LIBRARY = "(?:[\\w.+-]+\\.(?:dll|exe|dylib|so(?:\\.\\d++)*+)|XUL)";
  private static final String SOURCE = "\\s++(?<file>[^\\s()<>]*?[/.][\\w+-]++):" + LINE;

  /** A frame without a source ends at its line's end or, in flattened text, at the next frame. */
  private static final String CALL =
      "(?!0x)"
          + SYMBOL
          + "(?:"
          + SOURCE
          + "|(?=[ \\t]*+(?:\\n(?![^\\n(<#)>]*+[)>])|$|\")|\\s++\\d++\\s++(?:"
          + LIBRARY
          + "|\\S++\\s{2})))";

  private static final String ANY_FRAME =
      NUMBER
          + "[ \\t]++(?:Ø\\s++)?(?:@"
          + ADDRESS
          + "|\\S++(?:[ \\t]++(?!\\d++\\s)|\\n(?![^\\n]*?\\b\\d++(?:\\t| {2}| \\S++ )))"
          + CALL
          + "|"
          + LIBRARY
          + ")";

  private static final List<Form> FORMS =
      List.of(
          Form.of(
                  "(?:frames(?:\\sof\\scrashing\\sthread)?:|Signature\\s++(?:\\[Expand]\\s++)?Source)(?:\\s*\\n[^\\n\\d]{0,80}+(?=\\n))?"
                      + BREAK
                      + "(?=0\\s)"
                      + ANY_FRAME)
              .startingWith("frames", "Signature")
              .named(Symbols::name),
          Form.of(
                  NUMBER
                      + "\\s++"
                      + LIBRARY
                      + "!"
                      + SYMBOL
                      + "(?: \\[(?<file>[^\\s:]++)(?::\\w++)? : "
                      + LINE
                      + " \\+ "
                      + ADDRESS
                      + "]| \\+ "
                      + ADDRESS
                      + ")")
              .within(2, ".dll!", ".exe!", ".so", ".dylib!", "XUL!")
              .named(Symbols::name),
          Form.of(
                  NUMBER
                      + "[ \\t]++"
                      + LIBRARY
                      + "(?:\\s{2,}+|\\t|\\s(?=\\S*(?:::|@0x)|\\w++\\s\\S++(?<=:\\d{1,6})))"
                      + CALL)
              .within(2, ".dll", ".exe", ".so", ".dylib", "XUL")
              .named(Symbols::name)
              .doubtful(),
          Form.of(
                  BREAK
                      + "(?=\\d++[ \\t]++(?:"
                      + LIBRARY
                      + "|[@Ø]|\\S++(?:\\s{2}|\\t| \\S*(?:::|[_@\\[]))))"
                      + ANY_FRAME)
              .named(Symbols::name)
              .doubtful());

  @Override
  public String name() {
    return "mozilla";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }
}
