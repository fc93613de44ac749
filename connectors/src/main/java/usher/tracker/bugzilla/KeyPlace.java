package usher.tracker.bugzilla;

import java.util.Locale;
import java.util.Optional;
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
    return known(connection).orElse(QUERY);
  }

  /** The one that is configured, or that the host is known for. */
  static Optional<KeyPlace> known(Connection connection) {
    String chosen = connection.options().get(OPTION);
    if (chosen != null) {
      return Optional.of(valueOf(chosen.toUpperCase(Locale.ROOT)));
    }
    return switch (connection.url().getHost().toLowerCase(Locale.ROOT)) {
      case "bugzilla.mozilla.org" -> Optional.of(HEADER);
      case "bugzilla.redhat.com" -> Optional.of(BEARER);
      default -> Optional.empty();
    };
  }

  String setting() {
    return name().toLowerCase(Locale.ROOT);
  }
}
