package usher.archive;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import usher.report.Field;
import usher.report.Report;
import usher.report.ReportBuilder;

/**
 * The cells of Bugzilla's bug list.
 *
 * @param capitalised whether the site writes its severities as {@code Normal}, unlike a stock one
 */
record BugzillaValues(Export export, boolean capitalised) implements CsvValues {
  /** 1234, 1234.0, 1,234 or 1 234. Not 1.000, which may be 1 or 1000. */
  private static final Pattern WHOLE =
      Pattern.compile("(?!\\d{1,3}[.,]000$)(\\d{1,3}(?:[.,'\\h]\\d{3}){1,4}|\\d{1,15})(?:[.,]0+)?");

  private static final Pattern STOCK_SEVERITY =
      Pattern.compile("(?i)blocker|critical|major|normal|minor|trivial|enhancement");

  static BugzillaValues of(Export export, List<CsvRow> rows) {
    long count = rows.stream().filter(r -> r.get(Column.SEVERITY).matches("[A-Z][a-z]+")).count();
    return new BugzillaValues(export, 2 * count > rows.size());
  }

  @Override
  public String id(CsvRow row, Column column) {
    Matcher number = WHOLE.matcher(row.get(column));
    if (!number.matches()) {
      throw export.fault(
          row.line(),
          "%s in %s is not plainly a bug's number. Write all its digits and nothing else, or remove the row."
              .formatted(Export.quoted(row.get(column)), ExportKind.BUGZILLA_CSV.name(column)));
    }
    return Long.toString(Long.parseLong(number.group(1).replaceAll("\\D", "")));
  }

  @Override
  public ReportBuilder fill(ReportBuilder report, CsvRow row) {
    for (Column column : Column.values()) {
      Field field = BugFields.named(column.key);
      if (BugFields.VALUED.contains(field)) {
        report.set(field, value(row, column, BugFields.value(field, row.get(column))));
      }
    }
    Map<String, String> names = new HashMap<>();
    names.put(BugFields.login(row.get(Column.REPORTER)), row.get(Column.REPORTER_NAME));
    names.put(BugFields.login(row.get(Column.ASSIGNEE)), row.get(Column.ASSIGNEE_NAME));
    names.entrySet().removeIf(name -> name.getKey().isEmpty() || name.getValue().isEmpty());
    return report
        .aliases(Report.entries(row.get(Column.ALIAS)))
        .reporter(BugFields.login(row.get(Column.REPORTER)))
        .description(row.get(Column.DESCRIPTION))
        .audience(Set.copyOf(Report.entries(row.get(Column.GROUPS))))
        .realNames(names);
  }

  private String value(CsvRow row, Column column, String value) {
    return switch (column) {
      case STATUS, RESOLUTION -> value.toUpperCase(Locale.ROOT);
      case SEVERITY ->
          !capitalised && STOCK_SEVERITY.matcher(value).matches()
              ? value.toLowerCase(Locale.ROOT)
              : value;
      case DUPLICATE_OF -> value.isEmpty() ? "" : id(row, column);
      // For a user who is signed in, Bugzilla writes each backslash as a full-width one.
      default -> value.replace('\uFF3C', '\\');
    };
  }
}
