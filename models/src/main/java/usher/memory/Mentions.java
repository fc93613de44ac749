package usher.memory;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import usher.report.Report;

/** The ways in which people refer to a report: "bug 12", "#12", "SHOP-12", or a link to it. */
final class Mentions {
  private static final int MOST = 20;
  private static final int MOST_CHARACTERS = 4000;
  private static final Pattern MENTION =
      Pattern.compile(
          "(?:\\b(?:[Bb]ug|[Ii]ssue|[Tt]icket) ?#?|\\bid=|(?<=\\w )#)(\\d{1,9})\\b"
              + "|\\b([A-Z][A-Z0-9]{1,15}-(\\d{1,9}))\\b");

  private Mentions() {}

  /** In lower case. */
  static List<String> in(Report report) {
    String text = report.summary() + "\n" + report.description();
    return MENTION
        .matcher(text)
        .region(0, Math.min(text.length(), MOST_CHARACTERS))
        .results()
        .limit(MOST)
        .map(found -> found.group(1) != null ? found.group(1) : key(found.group(2)))
        .toList();
  }

  static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
