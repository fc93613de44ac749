package usher.advisor;

import java.util.Map;
import usher.advice.Question;
import usher.memory.Inquiry;
import usher.memory.Scope;
import usher.memory.Trail;
import usher.rank.Sheet;
import usher.report.Field;
import usher.report.Report;

/**
 * One report's sheets, waiting for the rankers.
 *
 * @param report as filed, without its outcomes
 * @param ratedInProduct how many reports that were filed in its product have a known severity
 */
public record Hearing(Report report, Map<Question, Sheet> sheets, int ratedInProduct) {
  static Hearing of(Inquiry inquiry, Map<Question, Sheet> sheets) {
    Scope scope = inquiry.report().get(Field.PRODUCT).isEmpty() ? Scope.PROJECT : Scope.PRODUCT;
    return new Hearing(inquiry.report(), sheets, inquiry.tally(Trail.SEVERITY, scope).times());
  }
}
