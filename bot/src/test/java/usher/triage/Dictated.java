package usher.triage;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import usher.advice.Advice;
import usher.advice.Evidence;
import usher.advice.Policy;
import usher.advice.Proposal;
import usher.advice.Proposal.Action;
import usher.advice.Question;
import usher.advice.Suggestion;

/** Advice that a story dictates. It sets at 80%, and suggests at 30%. */
public final class Dictated implements Advice {
  private final Map<Question, List<Suggestion>> suggestions = new EnumMap<>(Question.class);

  /** Call it for the likeliest value first. */
  public Dictated with(Question question, String value, double probability, Evidence... evidence) {
    suggestions
        .computeIfAbsent(question, unused -> new ArrayList<>())
        .add(new Suggestion(value, probability, List.of(evidence)));
    return this;
  }

  @Override
  public List<Suggestion> suggestions(Question question) {
    return suggestions.getOrDefault(question, List.of());
  }

  @Override
  public Proposal propose(Question question, Policy policy, Predicate<String> allowed) {
    List<Suggestion> best =
        suggestions(question).stream().filter(one -> allowed.test(one.value())).limit(1).toList();
    double confidence = best.isEmpty() ? 0 : best.get(0).probability();
    if (confidence >= policy.setPrecision()) {
      return new Proposal(Action.SET, best, confidence, "");
    }
    return confidence >= 0.3
        ? new Proposal(Action.SUGGEST, best, confidence, "not sure enough")
        : new Proposal(Action.HOLD, List.of(), confidence, "not sure at all");
  }

  @Override
  public double severe() {
    return suggestions(Question.SEVERITY).stream().mapToDouble(Suggestion::probability).sum();
  }

  @Override
  public Map<Question, String> wouldSet(Policy policy) {
    throw new UnsupportedOperationException("The gate works this out itself.");
  }
}
