package usher.starter;

import java.util.List;
import java.util.Optional;
import usher.advice.Evidence;
import usher.rank.Answer;
import usher.rank.Move;
import usher.report.Report;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;

/**
 * A severity that rests, at least in part, on other products' reports. It never sets a field.
 *
 * @param fromStarter whether the shipped starter has a part in it
 * @param newProduct whether the project's other products have
 */
public record Borrowed(
    Answer answer, Report filed, SeverityScale scale, boolean fromStarter, boolean newProduct) {
  /**
   * Only a rise is suggested, as only that has a record; and a missed severe bug costs the most.
   */
  public boolean isWorthSaying(Move move, double precision) {
    double needed =
        fromStarter
            ? Starter.shipped().record().confidenceFor(precision).orElse(Double.POSITIVE_INFINITY)
            : 0;
    return move.kind() == Move.Kind.RAISE_SEVERITY
        && move.confidence() >= Math.max(precision, needed);
  }

  /** For a severe level, if severe is the likeliest side. */
  public Optional<Evidence> explain(String level) {
    if (scale.side(level) != Side.SEVERE
        || chance(Side.SEVERE) < Math.max(chance(Side.ORDINARY), chance(Side.MILD))) {
      return Optional.empty();
    }
    List<String> symptoms =
        new Phrasing(filed.summary())
            .symptoms().stream().flatMap(symptom -> symptom.alarm().stream()).toList();
    String source = fromStarter ? "other trackers" : "the other products";
    return Optional.of(
        new Evidence(
            "its summary reads like severe reports in "
                + source
                + (symptoms.isEmpty() ? "" : ": it speaks of " + String.join(" and ", symptoms))));
  }

  private double chance(Side side) {
    return answer.probability(value -> scale.side(value) == side);
  }
}
