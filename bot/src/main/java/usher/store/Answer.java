package usher.store;

import java.util.List;
import usher.advice.Proposal;
import usher.advice.Question;
import usher.advice.Suggestion;

/**
 * What Usher made of one question.
 *
 * @param proposal what the thresholds and then the gate allowed
 * @param candidates all that the ranker offered, best first
 */
public record Answer(Question question, Proposal proposal, List<Suggestion> candidates) {

  /** Whether a comment would mention it. */
  public boolean isOffered() {
    return proposal.action() != Proposal.Action.HOLD;
  }

  public boolean isSet() {
    return proposal.action() == Proposal.Action.SET;
  }

  /** The value that is set, or suggested first. Only an answer that is offered has one. */
  public String value() {
    return proposal.suggestions().get(0).value();
  }
}
