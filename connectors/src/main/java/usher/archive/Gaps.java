package usher.archive;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import usher.report.Field;
import usher.report.Report;
import usher.report.Resolution;

/** Says which questions an export serves badly or not at all, and for want of which column. */
record Gaps(ExportKind kind, List<Report> reports) {
  Stream<String> inText() {
    return Stream.of(
            gap(has(Field.SUMMARY), "every question is answered worse", Column.SUMMARY),
            gap(
                report -> !report.description().isEmpty(),
                "every question is answered without descriptions and their stack traces",
                Column.DESCRIPTION))
        .flatMap(sentences -> sentences);
  }

  Stream<String> inOutcomes() {
    return Stream.of(
            gap(has(Field.SEVERITY), "the severity cannot be learned", Column.SEVERITY),
            gap(has(Field.ASSIGNEE), "the assignee cannot be learned", Column.ASSIGNEE),
            fixes(),
            gap(has(Field.COMPONENT), "the component cannot be learned", Column.COMPONENT),
            gap(has(Field.DUPLICATE_OF), "duplicates cannot be learned", Column.DUPLICATE_OF))
        .flatMap(sentences -> sentences);
  }

  private Stream<String> fixes() {
    return reports.stream().anyMatch(report -> Resolution.isFixed(report.get(Field.RESOLUTION)))
        ? Stream.empty()
        : Stream.of(
            "the assignee is learned from fixed reports, and %s shows none. Export fixed ones too, with it."
                .formatted(kind.name(Column.RESOLUTION)));
  }

  private Stream<String> gap(Predicate<Report> filled, String consequence, Column column) {
    return reports.stream().anyMatch(filled)
        ? Stream.empty()
        : Stream.of(
            "%s, since %s is missing or empty. %s"
                .formatted(consequence, kind.name(column), kind.remedy(column)));
  }

  private static Predicate<Report> has(Field field) {
    return report -> !report.get(field).isEmpty();
  }
}
