package usher.report;

import java.util.Locale;
import java.util.Set;

/**
 * An account on a tracker.
 *
 * @param name the real name, or empty
 * @param enabled whether the account can still sign in
 */
public record Person(String login, String name, boolean enabled) {
  private static final Set<String> NOBODY = Set.of("nobody", "unassigned", "noreply", "no-reply");
  private static final Set<String> ROLES = Set.of("inbox", "triage", "triaged", "bot", "bugs");

  /** Whether the login could be a human's: it is not empty, nor named like an inbox or a robot. */
  public static boolean isHuman(String login) {
    String whole = login.toLowerCase(Locale.ROOT);
    int at = whole.indexOf('@');
    String user = at < 0 ? whole : whole.substring(0, at);
    // Not after a dot or a plus: people do sign up as ada.bugs@ and ada+bugs@.
    String role = user.substring(Math.max(user.lastIndexOf('-'), user.lastIndexOf('_')) + 1);
    return !user.isEmpty()
        && !NOBODY.contains(user)
        && !ROLES.contains(role)
        && !whole.endsWith(".bugs")
        && !user.endsWith("[bot]");
  }
}
