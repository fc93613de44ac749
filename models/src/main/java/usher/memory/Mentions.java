package usher.memory;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import usher.report.Report;

/** The ways in which people refer to a report: "bug 12", "#12", "SHOP-12", or a link to it. */
final class Mentions {
  private static final int MOST = 20;
  private static final int MOST_CHARACTERS = 4000;
  private static final Pattern MENTION =
      Pattern.compile(
          "(?:\\b(?:[Bb]ug|[Ii]ssue|[Tt]icket) ?#?|\\bid=|(?<=\\w )#)(\\d{1,9})\\b"
              + "|\\b([A-Z][A-Z0-9]{1,15}-(\\d{1,9}))\\b");

  private static final int MOST_IN_COMMIT = 5;
  private static final Pattern BARE_NUMBER = Pattern.compile("(?<![\\w@.-])\\d{4,9}(?![\\w-])");

  private Mentions() {}

  /** In lower case. */
  static List<String> in(Report report) {
    return in(report.summary() + "\n" + report.description());
  }

  private static List<String> in(String text) {
    return MENTION
        .matcher(text)
        .region(0, Math.min(text.length(), MOST_CHARACTERS))
        .results()
        .limit(MOST)
        .map(found -> found.group(1) != null ? found.group(1) : key(found.group(2)))
        .toList();
  }

  /** Commit messages also give bare numbers. Short ones are more often something else. */
  static List<String> inCommit(String message) {
    return Stream.concat(
            in(message).stream(),
            BARE_NUMBER.matcher(message).results().map(found -> found.group()))
        .distinct()
        .limit(MOST_IN_COMMIT)
        .toList();
  }

  static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
