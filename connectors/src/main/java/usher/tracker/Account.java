package usher.tracker;

import java.util.List;

/**
 * Usher's own account.
 *
 * @param missingPermissions a sentence for each that setting fields needs, with the remedy
 */
public record Account(String login, List<String> missingPermissions) {}
