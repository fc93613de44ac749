package usher.trace;

import static usher.trace.Form.LINE;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import usher.trace.Trace.Link;

/** Python's tracebacks and fault handler, and the ways of IPython and pytest. */
final class Python implements Dialect {
  private static final String NAME = "(?<function><[\\w ]++>|[\\w.<>\\x80-\\uffff]++)";

  /** The source line and the marks under it. */
  private static final String SOURCE =
      "(?:\\n(?: {4}|\\t)(?![^\\n]*File [\"“])(?!\\s*+[\\w.]++(?::|\\n|$)(?<=(?:Error|Exception).?))[^\\n]*+){0,6}+";

  private static final List<Form> FORMS =
      List.of(
          Form.of(
                  "File\\s++[\"“](?<file>[^\"”]{1,500}+)[\"”],\\s++line\\s++"
                      + LINE
                      + "(?!, char)(?:,?\\s++in\\s++"
                      + NAME
                      + ")?"
                      + SOURCE)
              .startingWith("File"),
          Form.of("File (?<file>[^\\n\"]{1,500}?\\.pyx?):" + LINE + ", in " + NAME)
              .startingWith("File "),
          Form.of("(?<file>Cell In ?\\[\\d++]), line " + LINE + "(?:, in " + NAME + ")?")
              .startingWith("Cell In"),
          Form.of("(?<file>(?:[A-Z]:)?[^\\s:\"]++)(?<=\\.py):" + LINE + ": in " + NAME + SOURCE)
              .within(1, ".py:"));

  private static final Pattern RAISED =
      Pattern.compile("(?m)^((?:\\w++\\.){0,12}+\\p{Lu}\\w*+)(?:: |$)");
  private static final Pattern FATAL =
      Pattern.compile("Fatal Python error: ([A-Z][a-z]++(?: [a-z]++)?)");
  private static final Pattern FAULT_HANDLER = Pattern.compile("line\\s++\\d++\\s++in\\s");
  private static final Pattern RUNTIME =
      Pattern.compile(
          "^<frozen|(?i:[/\\\\]lib(?:64)?[/\\\\](?:python[\\d.]++[/\\\\])?)(?!.*-packages)(?<=\\d.|Lib.)");

  @Override
  public String name() {
    return "python";
  }

  @Override
  public List<Form> forms() {
    return FORMS;
  }

  @Override
  public boolean parts(String between) {
    return between.contains("(most") || between.contains("Traceback");
  }

  @Override
  public @Nullable String kind(String before, String after) {
    Matcher fatal = FATAL.matcher(before);
    if (fatal.find()) {
      return fatal.group(1);
    }
    for (String line : after.lines().filter(text -> !text.isBlank()).limit(6).toList()) {
      Matcher raised = RAISED.matcher(line);
      String type = raised.lookingAt() ? raised.group(1) : Thrown.first(line);
      if (type != null) {
        return type;
      }
    }
    return null;
  }

  @Override
  public Link link(String before) {
    if (before.contains("Thread 0x") && !before.contains("Current thread")) {
      return Link.ASIDE;
    }
    return before.contains("above exception") ? Link.EFFECT : Link.NONE;
  }

  @Override
  public boolean outermostFirst(String before, String firstFrame) {
    return !before.contains("recent call first") && !FAULT_HANDLER.matcher(firstFrame).find();
  }

  @Override
  public boolean qualifiesNames() {
    return false;
  }

  @Override
  public boolean isRuntime(String function, String file) {
    return RUNTIME.matcher(file).find();
  }
}
