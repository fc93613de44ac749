package usher.trace;

import static usher.trace.Form.ADDRESS;

import java.util.List;

/** The C library's {@code backtrace_symbols}, which Mono prints as its native stack on Linux. */
final class Glibc implements NativeDialect {
  private static final List<Form> FORMS =
      List.of(
          Form.of(
                  "[\\w./+-]++\\((?:(?<function>[\\w.$@]*+)\\+"
                      + ADDRESS
                      + ")?\\) ?\\["
                      + ADDRESS
                      + "]")
              .within(2, "[0x")
              .doubtful());

  @Override
  public String name() {
    return "glibc";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }
}
