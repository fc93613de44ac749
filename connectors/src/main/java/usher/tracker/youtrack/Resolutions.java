package usher.tracker.youtrack;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import usher.report.Resolution;

/**
 * Tells how an issue ended. YouTrack knows only which states are resolved, so their names must say
 * which of them mean a fix.
 *
 * @param fixed the project's states that do, in lower case
 */
record Resolutions(Set<String> fixed, Options options) {
  /** For an issue that is resolved with no word on how. */
  static final String RESOLVED = "RESOLVED";

  private static final String FIXES =
      "fixed.*|done|verified|closed|resolved|completed?|finished|implemented|released|deployed|merged|shipped";

  /** These follow a verdict, and do not overturn it. */
  private static final String AFTERWARDS = "verified|closed|archived";

  /**
   * @param endings the project's resolved states, and the values of its resolution field
   */
  static Resolutions among(List<String> endings, Options options) {
    List<String> given = options.list(Options.FIXED_STATES);
    List<String> named =
        endings.stream().filter(name -> Values.lower(name).matches(FIXES)).toList();
    List<String> fixed =
        !given.isEmpty() ? given : named.isEmpty() && endings.size() == 1 ? endings : named;
    return new Resolutions(fixed.stream().map(Values::lower).collect(Collectors.toSet()), options);
  }

  /**
   * The resolution of a resolved issue.
   *
   * @param ending its resolution field's value, or else its state
   * @param linked whether it is linked to an issue that it duplicates
   * @param before its resolution until now
   */
  String of(String ending, boolean linked, String before) {
    String name = Values.lower(ending);
    if (linked || name.matches("duplicated?") || options.has(Options.DUPLICATE_STATES, name)) {
      return Resolution.DUPLICATE;
    }
    if (name.matches(AFTERWARDS) && !before.isEmpty()) {
      return before;
    }
    return fixed.contains(name) ? Resolution.FIXED : ending.toUpperCase(Locale.ROOT);
  }
}
