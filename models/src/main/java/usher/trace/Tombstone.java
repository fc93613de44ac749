package usher.trace;

import static usher.trace.Form.NUMBER;

import java.util.List;

/** Android's crashes in native code. */
final class Tombstone implements NativeDialect {
  private static final List<Form> FORMS =
      List.of(
          Form.of(
                  "#"
                      + NUMBER
                      + "\\s++pc\\s++(?:0x)?\\p{XDigit}{4,16}+(?:[ \\t]++[^\\s#]++)?(?:\\s\\(offset \\w++\\))?"
                      + "(?:\\s\\((?!BuildId|deleted)"
                      + Symbols.SYMBOL
                      + "(?:\\+\\d++\\)|(?<=\\w)\\)(?=\\s*+(?:\\n|$|\\(Build))))?"
                      + "(?:\\s\\(BuildId:\\s\\w++\\))?")
              .startingWith("#")
              .named(Symbols::name));

  @Override
  public String name() {
    return "tombstone";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }
}
