package usher.archive;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import usher.report.Change;
import usher.report.Field;
import usher.report.Report;
import usher.report.ReportBuilder;

/**
 * Gives each product, component and severity of a file one spelling: that of the first report to
 * have it. To Bugzilla, names that differ in letter case or in how accents are encoded are one.
 */
final class Spellings {
  private static final List<Field> NAMED = List.of(Field.PRODUCT, Field.COMPONENT, Field.SEVERITY);

  /** A component's name is its product's own. */
  private record Name(Field field, String product, String folded) {}

  private final Map<Name, String> first = new HashMap<>();

  private Spellings() {}

  static List<Report> unified(List<Report> reports) {
    Spellings spellings = new Spellings();
    return reports.stream().map(spellings::respelled).toList();
  }

  private Report respelled(Report report) {
    ReportBuilder respelled = report.toBuilder();
    for (Field field : NAMED) {
      String value = report.get(field);
      respelled.set(field, first.computeIfAbsent(name(report, field, value), name -> value));
    }
    if (report.history() != null) {
      respelled.history(
          report.changes().stream().map(change -> respelled(report, change)).toList());
    }
    return respelled.build();
  }

  private Change respelled(Report report, Change change) {
    Field field = change.field();
    // Which product an earlier component was of, the final one does not tell.
    if (field != Field.PRODUCT && field != Field.SEVERITY) {
      return change;
    }
    return new Change(
        change.time(),
        change.author(),
        field,
        first.getOrDefault(name(report, field, change.from()), change.from()),
        first.getOrDefault(name(report, field, change.to()), change.to()));
  }

  private static Name name(Report report, Field field, String value) {
    return new Name(
        field, field == Field.COMPONENT ? folded(report.get(Field.PRODUCT)) : "", folded(value));
  }

  private static String folded(String value) {
    return Normalizer.normalize(value, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}
