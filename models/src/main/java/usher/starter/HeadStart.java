package usher.starter;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.rank.Answer;
import usher.rank.Answer.Chance;
import usher.report.Field;
import usher.report.Report;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;

/**
 * Severity while history is short. The shipped starter gives way to the project as that gains
 * outcomes; within the project, its text model gives way to the ranker as the product gains its
 * own.
 *
 * @param withStarter whether the model that ships with Usher may be used
 */
public record HeadStart(Experience experience, boolean withStarter, SeverityScale scale) {
  /** With this many severe and mild reports, a project no longer needs the starter. */
  static final int GROWN_PROJECT = 300;

  /** With this many known severities, the ranker's signals describe a product well enough. */
  static final int GROWN_PRODUCT = 30;

  /**
   * Absent where the ranker's own answer stands.
   *
   * @param ratedInProduct how many reports that were filed in its product have a known severity
   */
  public Optional<Borrowed> help(Report filed, int ratedInProduct, Answer own) {
    int stayed =
        Math.max(
            0, ratedInProduct - experience.movedOut().getOrDefault(filed.get(Field.PRODUCT), 0));
    double project =
        withStarter ? Math.min(1, (double) experience.census().telling() / GROWN_PROJECT) : 1;
    double product =
        experience.model().isPresent() ? Math.min(1, (double) stayed / GROWN_PRODUCT) : 1;
    if (project * product == 1 || filed.summary().isBlank() || scale.levels().size() < 2) {
      return Optional.empty();
    }
    Answer answer = new Answer(own.given(value -> true), own.stakes());
    if (product < 1) {
      answer = mix(answer, experience.model().orElseThrow().score(filed), 1 - product);
    }
    if (project < 1) {
      SeverityModel starter = Starter.shipped().model();
      answer =
          mix(
              answer,
              experience.census().adapt(starter.score(filed), starter.usual()),
              1 - project);
    }
    return Optional.of(new Borrowed(answer, filed, scale, project < 1, product < 1));
  }

  /** The text models know no enhancements, so values outside the scale keep their chances. */
  private Answer mix(Answer answer, Sides sides, double share) {
    Map<String, Double> levels = sides.over(scale);
    double onScale = 1 - answer.probability(value -> scale.side(value) == Side.OUTSIDE);
    List<Chance> chances =
        answer.chances().stream()
            .map(
                chance -> {
                  Double lent = levels.get(chance.value());
                  return lent == null
                      ? chance
                      : new Chance(
                          chance.value(),
                          (1 - share) * chance.probability() + share * onScale * lent);
                })
            .sorted(Comparator.comparingDouble(Chance::probability).reversed())
            .toList();
    return new Answer(chances, answer.stakes());
  }
}
