package usher.report;

import java.util.regex.Pattern;

/**
 * An account on a tracker.
 *
 * @param name the real name, or empty
 * @param enabled whether the account can still sign in
 */
public record Person(String login, String name, boolean enabled) {
  private static final Pattern ROLE_ACCOUNT =
      Pattern.compile(
          "^(nobody|unassigned|no-?reply)(@|$)|(^|[-_.+])(inbox|triaged?|bot|bugs)(@|$)"
              + "|\\.bugs$|\\[bot]",
          Pattern.CASE_INSENSITIVE);

  /** Whether the login could be a human's: it is not empty, nor named like an inbox or a robot. */
  public static boolean isHuman(String login) {
    return !login.isEmpty() && !ROLE_ACCOUNT.matcher(login).find();
  }
}
