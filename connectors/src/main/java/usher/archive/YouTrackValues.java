package usher.archive;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import usher.report.Field;
import usher.report.Report;
import usher.report.ReportBuilder;
import usher.report.Resolution;
import usher.tracker.youtrack.SavedIssue;

/** The cells of YouTrack's list of issues. */
record YouTrackValues(Export export, CsvHeader header) implements CsvValues {
  private static final Pattern ID = Pattern.compile("([\\p{L}\\p{N}_-]+-)?\\d+");
  private static final Map<Field, Column> CHOICES =
      Map.of(
          Field.COMPONENT, Column.COMPONENT,
          Field.VERSION, Column.VERSION,
          Field.PLATFORM, Column.PLATFORM,
          Field.OS, Column.OS,
          Field.TYPE, Column.TYPE,
          Field.SEVERITY, Column.SEVERITY,
          Field.PRIORITY, Column.PRIORITY);

  @Override
  public String id(CsvRow row, Column column) {
    String id = column == Column.ID ? row.get(column) : first(row, column);
    if (!ID.matcher(id).matches()) {
      throw export.fault(
          row.line(),
          "%s in %s is no id such as SHOP-12. Correct it, or remove the row."
              .formatted(Export.quoted(id), header.kind().name(column)));
    }
    return id.toUpperCase(Locale.ROOT);
  }

  @Override
  public ReportBuilder fill(ReportBuilder report, CsvRow row) {
    CHOICES.forEach((field, column) -> report.set(field, first(row, column)));
    String state = row.get(Column.STATUS);
    String ending = first(row, Column.RESOLUTION).isEmpty() ? state : first(row, Column.RESOLUTION);
    boolean linked = !first(row, Column.DUPLICATE_OF).isEmpty();
    boolean resolved =
        header.has(Column.RESOLVED)
            ? !row.get(Column.RESOLVED).isEmpty()
            : SavedIssue.soundsResolved(state);
    String resolution = resolved ? SavedIssue.resolution(ending, linked) : "";
    if (linked && Resolution.isDuplicate(resolution)) {
      report.set(Field.DUPLICATE_OF, id(row, Column.DUPLICATE_OF));
    }
    List<String> groups = Report.entries(row.get(Column.GROUPS));
    boolean open = groups.stream().anyMatch(name -> name.matches("(?i)all users|issue readers"));
    return report
        .set(Field.SUMMARY, row.get(Column.SUMMARY))
        .set(Field.PRODUCT, row.get(Column.PRODUCT))
        .set(Field.ASSIGNEE, BugFields.login(first(row, Column.ASSIGNEE)))
        .set(Field.STATUS, state)
        .set(Field.RESOLUTION, resolution)
        .set(Field.TAGS, String.join(", ", Report.entries(row.get(Column.TAGS))))
        .reporter(BugFields.login(row.get(Column.REPORTER)))
        .description(row.get(Column.DESCRIPTION))
        .audience(open ? Set.of() : Set.copyOf(groups));
  }

  /** Of several values the first by name, as the connector takes. "No Priority" is none. */
  private String first(CsvRow row, Column column) {
    return Report.entries(row.get(column)).stream()
        .filter(value -> !value.equalsIgnoreCase("Unassigned"))
        .filter(
            value ->
                column.inYouTrack.stream().noneMatch(name -> value.equalsIgnoreCase("No " + name)))
        .filter(value -> column != Column.VERSION || !value.equalsIgnoreCase("Unknown"))
        .sorted()
        .findFirst()
        .orElse("");
  }
}
