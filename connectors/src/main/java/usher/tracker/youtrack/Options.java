package usher.tracker.youtrack;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import usher.report.Field;
import usher.report.Report;

/** The connector's settings. All but one are lists with commas, since projects differ. */
record Options(Map<String, String> given) {
  static final String FIXED_STATES = "fixed_states";
  static final String DUPLICATE_STATES = "duplicate_states";
  static final String DUPLICATE_LINK = "duplicate_link";
  static final String SEARCH_WORDS = "search_words";
  static final String COMMENTS_FOR = "comments_for";

  static Map<String, List<String>> legal() {
    Map<String, List<String>> legal = new HashMap<>();
    Roles.ALL.forEach(role -> legal.put(naming(role), List.of()));
    Stream.of(FIXED_STATES, DUPLICATE_STATES, DUPLICATE_LINK, SEARCH_WORDS)
        .forEach(option -> legal.put(option, List.of()));
    legal.put(COMMENTS_FOR, List.of("auto", "team", "readers"));
    return legal;
  }

  /** The option that names the field for a role. */
  static String naming(Field role) {
    return (role == Field.STATUS ? "state" : Values.lower(role.name())) + "_field";
  }

  /**
   * Names a field only where all the projects agree: in another, that name could have another role.
   */
  static Map<String, String> namingTheFieldsOf(List<Layout> layouts) {
    Map<String, String> options = new HashMap<>();
    for (Field role : Roles.ALL) {
      List<String> names =
          layouts.stream()
              .map(layout -> layout.field(role).map(ProjectField::name).orElse(""))
              .distinct()
              .toList();
      if (names.size() == 1 && Report.entries(names.get(0)).equals(names)) {
        options.put(naming(role), names.get(0));
      }
    }
    return options;
  }

  /** Empty if the option is not given. */
  List<String> list(String option) {
    return Report.entries(given.getOrDefault(option, ""));
  }

  boolean has(String option, String entry) {
    return list(option).stream().anyMatch(entry::equalsIgnoreCase);
  }
}
