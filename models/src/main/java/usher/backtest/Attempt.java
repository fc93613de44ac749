package usher.backtest;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import usher.advice.Policy;
import usher.advice.Proposal;
import usher.advice.Proposal.Action;
import usher.advice.Question;
import usher.advisor.Ruling;
import usher.rank.Move;
import usher.rank.Topic;

/**
 * A move that Usher weighed for a report, what it did with it, and how that turned out.
 *
 * @param right absent while the report's outcome is unknown
 */
record Attempt(Move.Kind kind, double confidence, Action action, Optional<Boolean> right) {
  /** At most one of them is acted on. */
  static List<Attempt> of(Judged report, Question question, Policy policy) {
    Ruling ruling = report.advice().ruling(question);
    Topic<?> topic = ruling.topic();
    Proposal proposal = report.advice().propose(question, policy, value -> true);
    Optional<Set<String>> outcome = Optional.ofNullable(report.outcomes().get(question));
    Optional<Move> change = topic.change(ruling.own(), value -> true);
    if (proposal.action() == Action.SET) {
      return List.of(of(change.orElseThrow(), Action.SET, topic, outcome));
    }
    Optional<Move> own = topic.suggestion(ruling.own(), value -> true);
    // While the history is short, what Usher suggests may rest on a borrowed answer.
    Optional<Move> suggestion =
        topic
            .suggestion(ruling.answer(), value -> true)
            .filter(move -> move.confidence() == proposal.confidence())
            .or(() -> own);
    return Stream.concat(
            change
                .filter(move -> !change.equals(own))
                .map(move -> of(move, Action.HOLD, topic, outcome))
                .stream(),
            suggestion.map(move -> of(move, proposal.action(), topic, outcome)).stream())
        .toList();
  }

  private static Attempt of(
      Move move, Action action, Topic<?> topic, Optional<Set<String>> outcome) {
    return new Attempt(
        move.kind(), move.confidence(), action, outcome.map(right -> topic.isRight(move, right)));
  }
}
