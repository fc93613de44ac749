package usher.advice;

import java.util.List;

/**
 * What the thresholds allow for one question.
 *
 * @param suggestions the value to set, or the short list to suggest; none for a hold
 * @param confidence what was held against the threshold. For a severity it is the probability of
 *     that side of the scale; for a short list, of the list as a whole
 * @param reason why the field is not set, as a clause; empty if it is
 */
public record Proposal(
    Action action, List<Suggestion> suggestions, double confidence, String reason) {

  public enum Action {
    SET,
    SUGGEST,
    HOLD
  }
}
