package usher.rank;

import java.util.List;
import usher.rank.Answer.Chance;

/**
 * Something that Usher could do with an answer.
 *
 * @param kind moves of one kind share a threshold
 * @param choices the value to set, or the short list to suggest
 * @param confidence the probability that the move proves right
 */
public record Move(Kind kind, List<Chance> choices, double confidence) {
  /** Each has its own record, because each goes wrong in its own way. */
  public enum Kind {
    RAISE_SEVERITY("raising the severity"),
    LOWER_SEVERITY("lowering the severity"),
    ORDINARY_SEVERITY("giving the ordinary severity"),
    ASSIGN("assigning"),
    REASSIGN("taking a report from its default assignee"),
    SHORT_LIST("a short list of people"),
    PLACE("moving out of the catch-all component"),
    MOVE("moving out of a component that the reporter chose"),
    LINK("naming a duplicate");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  /** A move that is right if any of its choices is. */
  public static Move of(Kind kind, List<Chance> choices) {
    return new Move(kind, choices, choices.stream().mapToDouble(Chance::probability).sum());
  }
}
