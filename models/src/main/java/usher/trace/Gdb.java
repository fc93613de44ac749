package usher.trace;

import static usher.trace.Form.ADDRESS;
import static usher.trace.Form.BREAK;
import static usher.trace.Form.LINE;
import static usher.trace.Form.NUMBER;
import static usher.trace.Symbols.SYMBOL;

import java.util.List;

/** The backtraces of gdb, with or without local variables. */
final class Gdb implements NativeDialect {
  private static final String COUNT = "#" + NUMBER + "\\s++";
  private static final String IN = ADDRESS + "\\s++in\\s++(?:\\(wrapper [\\w-]++\\) )?";
  private static final String LITERAL = "\"(?:[^\"\\\\#]++|#(?!\\d++\\s)|\\\\.)*+\"|'\\\\?.'";

  /** Values have names, which tells them from the parameter types within a C++ symbol. */
  private static final String VALUES =
      "\\s++\\((?=\\)(?![>,:])|\\s*+[\\w@.]++=|\\.\\.\\.|Cannot access)(?:(?:[^()\"'#]++|"
          + LITERAL
          + "|"
          + Form.nested('(', ')', 4)
          + "|[\"']|#(?!\\d++\\s))*+\\)|[^\\n#]*+)";

  private static final String PLACE =
      "(?:\\s++from\\s++\\S++|"
          + BREAK
          + "(?<=\\s)at\\s++(?<file>(?:[A-Za-z]:)?[^\\n:#]++):"
          + LINE
          + ")";

  private static final List<Form> FORMS =
      List.of(
          Form.of(
                  COUNT
                      + "(?:"
                      + ADDRESS
                      + " in )?(?<function><(?:signal handler called|function called from gdb)>)")
              .startingWith("#"),
          Form.of(
                  COUNT
                      + IN
                      + SYMBOL
                      + VALUES
                      + "(?:(?=\\s++(?:at|from)\\s|\\n[^\\n#]*+(?<=\\d))"
                      + PLACE
                      + "|(?!\\s++\\S++:\\d))")
              .startingWith("#")
              .named(Symbols::name),
          Form.of(
                  COUNT
                      + "(?!0x)(?=[^\\s(]++(?:\\s\\(|\\(|(?<=[,:>]|\\w<\\w{1,40})\\s)|\\(anon)"
                      + SYMBOL
                      + VALUES
                      + PLACE)
              .startingWith("#")
              .named(Symbols::name));

  @Override
  public String name() {
    return "gdb";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }
}
