package usher.cli;

import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import usher.advice.Advice;
import usher.advice.Policy;
import usher.advice.Proposal;
import usher.advice.Question;
import usher.advice.Suggestion;
import usher.advisor.Origins;
import usher.advisor.Predictions;
import usher.config.ProjectConfig;
import usher.config.Rules;
import usher.report.Field;
import usher.report.Report;

/** Advice that does not claim that Usher would set what the maintainers' rules forbid. */
record RuledAdvice(Advice advice, Report report, Rules rules, Instant now) implements Advice {
  /** Under the rules for the report's component; the default ones if there is no project. */
  static RuledAdvice of(
      Advice advice, Report report, Optional<ProjectConfig> project, Instant now) {
    Rules rules =
        project
            .map(named -> named.rulesFor(report.get(Field.PRODUCT), report.get(Field.COMPONENT)))
            .orElse(Rules.DEFAULT);
    return new RuledAdvice(advice, report, rules, now);
  }

  /** Its line of a predictions file. */
  String line() {
    return Predictions.line(report.id(), this, rules.policy());
  }

  @Override
  public Map<Question, String> wouldSet(Policy policy) {
    Map<Question, String> values = new EnumMap<>(Question.class);
    if (rules.leaveAlone().reason(report).isEmpty()) {
      values.putAll(advice.wouldSet(policy));
    }
    values.entrySet().removeIf(set -> !allows(set.getKey(), Origins.unmarked(set.getValue())));
    return values;
  }

  private boolean allows(Question question, String value) {
    return rules.fields().contains(question.field())
        && switch (question) {
          case ASSIGNEE -> !rules.people().isExcluded(value) && !rules.people().isAway(value, now);
          case COMPONENT -> !rules.leaveAlone().components().matches(value);
          case SEVERITY, DUPLICATE -> true;
        };
  }

  @Override
  public List<Suggestion> suggestions(Question question) {
    return advice.suggestions(question);
  }

  @Override
  public Proposal propose(Question question, Policy policy, Predicate<String> allowed) {
    return advice.propose(question, policy, allowed);
  }

  @Override
  public double severe() {
    return advice.severe();
  }
}
