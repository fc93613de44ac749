package usher.tracker.bugzilla;

import java.util.Locale;
import usher.tracker.Connection;

/** Where the API key goes. Each Bugzilla ignores or refuses the places of the others. */
enum KeyPlace {
  /** Stock Bugzilla: a parameter. */
  QUERY,
  /** Mozilla's: {@code X-BUGZILLA-API-KEY}. */
  HEADER,
  /** Red Hat's: {@code Authorization: Bearer}. */
  BEARER;

  static final String OPTION = "key_in";

  static KeyPlace of(Connection connection) {
    String chosen = connection.options().get(OPTION);
    if (chosen != null) {
      return valueOf(chosen.toUpperCase(Locale.ROOT));
    }
    return switch (connection.url().getHost().toLowerCase(Locale.ROOT)) {
      case "bugzilla.mozilla.org" -> HEADER;
      case "bugzilla.redhat.com" -> BEARER;
      default -> QUERY;
    };
  }

  String setting() {
    return name().toLowerCase(Locale.ROOT);
  }
}
