package usher.trace;

import com.google.gson.Gson;
import java.util.function.UnaryOperator;

/** What happens to a trace on its way into a report. */
enum PasteStyle {
  CRLF(text -> text.replace("\n", "\r\n")),
  DOUBLE_SPACED(text -> text.replace("\n", "\n\n")),
  UNINDENTED(text -> text.replaceAll("(?m)^[ \t]+", "")),
  QUOTED(text -> text.replaceAll("(?m)^", "> > ")),
  LOGCAT(text -> text.replaceAll("(?m)^", "06-11 14:20:31.402  5120  5120 E Pots.App: ")),
  SYSLOG(text -> text.replaceAll("(?m)^", "Mar  4 09:15:02 kiln pots[411]: ")),
  CONTAINER(text -> text.replaceAll("(?m)^", "web_1  | ")),
  COLOURED(text -> text.replaceAll("(?m)^.+$", "\u001b[31m$0\u001b[0m")),
  FLATTENED(text -> text.replaceAll("\\s*\n\\s*", " ")),
  CUT_AT_72(text -> text.replaceAll("(.{72})(?=.)", "$1\n")),
  WRAPPED_AT_WORDS(text -> text.replaceAll("(?m)^(?=.{61})(.{20,60}) ", "$1\n")),
  CODE_SPANS(text -> text.replaceAll("(?m)^.+$", "`$0`")),
  MONOSPACED(text -> text.replaceAll("(?m)^.+$", "{{$0}}")),
  JSON(text -> "{\"stack\":" + new Gson().toJson(text) + "}"),
  JIRA(text -> "It broke: {code:java}" + text + "{code} Any idea?"),
  MARKDOWN(text -> "It broke:\n```text\n" + text + "\n```\nAny idea?"),
  HTML(
      text ->
          "<p>"
              + text.replace("&", "&amp;")
                  .replace("<", "&lt;")
                  .replace(">", "&gt;")
                  .replace("  ", "&nbsp; ")
                  .replace("\n", "<br/>")
              + "</p>");

  private final UnaryOperator<String> damage;

  PasteStyle(UnaryOperator<String> damage) {
    this.damage = damage;
  }

  String apply(String text) {
    return damage.apply(text);
  }
}
