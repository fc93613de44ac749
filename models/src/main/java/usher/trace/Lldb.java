package usher.trace;

import static usher.trace.Form.ADDRESS;
import static usher.trace.Form.LINE;
import static usher.trace.Form.NUMBER;

import java.util.List;

/** The backtraces of lldb. */
final class Lldb implements NativeDialect {
  private static final List<Form> FORMS =
      List.of(
          Form.of(
                  "frame\\s#"
                      + NUMBER
                      + ":\\s(?=0x|\\S++(?<=`.{1,300}))(?:"
                      + ADDRESS
                      + ")?(?: ?[^\\n`#]{1,80}+`(?:[^\\n#]*? \\[inlined] (?=\\w))?(?<function>[^\\n]+?(?:\\n(?=[^\\n(#)]*+\\))[^\\n]+?)?)(?: \\+ \\d++)?"
                      + "(?:\\sat\\s(?<file>[^\\s:]++):"
                      + LINE
                      + "(?::\\d++)?(?: \\[\\w++])*+|(?<=\\+ \\d{1,9})|(?=\\s*+(?:\\n|$|frame #))))?")
              .startingWith("frame #")
              .named(Symbols::name));

  @Override
  public String name() {
    return "lldb";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }
}
