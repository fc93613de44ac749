package usher.archive;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import usher.report.Change;
import usher.report.Field;
import usher.report.Report;
import usher.report.ReportBuilder;

/**
 * Gives each product, component and severity of a file one spelling: that of the first report to be
 * filed with it. To Bugzilla, names that differ in letter case or in how accents are encoded are
 * one.
 */
final class Spellings {
  private static final List<Field> NAMED = List.of(Field.PRODUCT, Field.COMPONENT, Field.SEVERITY);

  /** A component's name is its product's own. */
  private record Name(Field field, String product, String folded) {}

  private final Map<Name, String> first = new HashMap<>();

  private final UnaryOperator<String> fold;

  private Spellings(UnaryOperator<String> fold) {
    this.fold = fold;
  }

  static List<Report> unified(List<Report> reports) {
    Spellings spellings = new Spellings(Spellings::folded);
    return reports.stream().map(spellings::respelled).toList();
  }

  /** For a table, where a cell that someone retyped must not rename the rest. */
  static List<Report> byMajority(List<Report> reports) {
    Spellings spellings = new Spellings(value -> folded(CsvRow.keyword(value)));
    for (Field field : NAMED) {
      Map<String, Long> uses =
          reports.stream().collect(groupingBy(report -> report.get(field), counting()));
      for (Report report : reports) {
        spellings.first.merge(
            spellings.name(report, field, report.get(field)),
            report.get(field),
            (kept, other) ->
                uses.getOrDefault(other, 0L) > uses.getOrDefault(kept, 0L) ? other : kept);
      }
    }
    return reports.stream().map(spellings::respelled).toList();
  }

  /** Only values as filed give a spelling, so that no later change can alter an earlier report. */
  private Report respelled(Report report) {
    Report filed = report.history() == null ? report : report.asFiled();
    NAMED.forEach(
        field -> first.putIfAbsent(name(filed, field, filed.get(field)), filed.get(field)));
    ReportBuilder respelled = report.toBuilder();
    NAMED.forEach(field -> respelled.set(field, spelling(filed, field, report.get(field))));
    if (report.history() != null) {
      respelled.history(report.changes().stream().map(change -> respelled(filed, change)).toList());
    }
    return respelled.build();
  }

  private Change respelled(Report filed, Change change) {
    Field field = change.field();
    return NAMED.contains(field)
        ? new Change(
            change.time(),
            change.author(),
            field,
            spelling(filed, field, change.from()),
            spelling(filed, field, change.to()))
        : change;
  }

  private String spelling(Report filed, Field field, String value) {
    return first.getOrDefault(name(filed, field, value), value);
  }

  private Name name(Report report, Field field, String value) {
    return new Name(
        field,
        field == Field.COMPONENT ? fold.apply(report.get(Field.PRODUCT)) : "",
        fold.apply(value));
  }

  static String folded(String value) {
    return Normalizer.normalize(value, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}
