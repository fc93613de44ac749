package usher.backtest;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import usher.advice.Question;
import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.memory.Odds;
import usher.memory.Scope;
import usher.memory.Trail;
import usher.rank.Answer.Chance;

/** The answers that take no learning. Usher is worth running only where it beats them. */
public final class Baselines {
  private static final int ANSWERS = 10;

  private Baselines() {}

  public static String name(Question question) {
    return switch (question) {
      case SEVERITY -> "the component's usual levels";
      case ASSIGNEE -> "the component's busiest fixers";
      case COMPONENT -> "the product's busiest components";
      case DUPLICATE -> "the most similar texts";
    };
  }

  static Map<Question, List<Chance>> of(Inquiry inquiry) {
    Map<Question, List<Chance>> answers = new EnumMap<>(Question.class);
    answers.put(Question.SEVERITY, commonest(inquiry, Trail.SEVERITY, Scope.COMPONENT));
    answers.put(Question.ASSIGNEE, commonest(inquiry, Trail.FIXER, Scope.COMPONENT));
    answers.put(Question.COMPONENT, commonest(inquiry, Trail.COMPONENT, Scope.PRODUCT));
    answers.put(
        Question.DUPLICATE,
        inquiry.neighbours().stream()
            .limit(ANSWERS)
            .map(other -> new Chance(other.dossier().id(), other.likeness()))
            .toList());
    return answers;
  }

  private static List<Chance> commonest(Inquiry inquiry, Trail trail, Scope scope) {
    Odds odds =
        new Odds()
            .add(inquiry.tally(trail, scope), HalfLife.MONTHS, inquiry.today(), 0.99)
            .add(inquiry.tally(trail, Scope.PROJECT), HalfLife.MONTHS, inquiry.today(), 0.01);
    return odds.best(ANSWERS, value -> !value.equals(inquiry.report().reporter())).stream()
        .map(value -> new Chance(value, odds.of(value)))
        .toList();
  }
}
