package usher.config;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import usher.advice.Policy;
import usher.report.Field;

/** Rules as they are written, for some products and components. What is absent is inherited. */
public record ScopedRules(
    Names products,
    Names components,
    Optional<Set<Field>> fields,
    Optional<Double> setPrecision,
    Optional<Double> suggestPrecision,
    Optional<Boolean> mayLower,
    Optional<Duration> settle,
    People people,
    LeaveAlone leaveAlone,
    Optional<Mark> mark,
    Optional<CommentTemplate> comment) {

  boolean covers(String product, String component) {
    return products.matches(product) && components.matches(component);
  }

  /** Values replace the inherited ones. Lists add up, so that no rule readmits a person. */
  Rules over(Rules inherited) {
    Policy policy = inherited.policy();
    return new Rules(
        fields.orElse(inherited.fields()),
        new Policy(
            setPrecision.orElse(policy.setPrecision()),
            suggestPrecision.orElse(policy.suggestPrecision()),
            mayLower.orElse(policy.mayLower())),
        settle.orElse(inherited.settle()),
        inherited.people().and(people),
        inherited.leaveAlone().and(leaveAlone),
        mark.or(inherited::mark),
        comment.orElse(inherited.comment()));
  }
}
