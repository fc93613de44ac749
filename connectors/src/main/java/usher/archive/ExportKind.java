package usher.archive;

import java.util.List;

/** The exports that Usher reads, each with its own words for what a file lacks. */
enum ExportKind {
  BUGZILLA_XML,
  BUGZILLA_REPLY,
  BUGZILLA_CSV,
  YOUTRACK_REPLY,
  YOUTRACK_CSV;

  boolean isTable() {
    return this == BUGZILLA_CSV || this == YOUTRACK_CSV;
  }

  List<String> headers(Column column) {
    return this == BUGZILLA_CSV ? column.inBugzilla : column.inYouTrack;
  }

  /** Such as "the column `Severity`". */
  String name(Column column) {
    return switch (this) {
      case BUGZILLA_XML -> "the element `" + column.element + "`";
      case BUGZILLA_REPLY -> "the field `" + column.key + "`";
      case BUGZILLA_CSV -> "the column `" + column.inBugzilla.get(0) + "`" + internalName(column);
      case YOUTRACK_REPLY -> "the field `" + youTrackName(column) + "`";
      case YOUTRACK_CSV -> "the column `" + youTrackName(column) + "`";
    };
  }

  /** How to come by a column. */
  String remedy(Column column) {
    if (this == BUGZILLA_CSV && (column == Column.DUPLICATE_OF || column == Column.DESCRIPTION)) {
      return "Bugzilla's XML export has it.";
    }
    return switch (this) {
      case BUGZILLA_CSV -> "Add it with Change Columns, and export the list again.";
      case YOUTRACK_CSV -> "Export it too, or give this name to the column that holds it.";
      case BUGZILLA_XML -> "Export the bugs with all their fields.";
      case BUGZILLA_REPLY -> "Ask for it in `include_fields`.";
      case YOUTRACK_REPLY -> "Ask for it in `fields`.";
    };
  }

  private static String internalName(Column column) {
    return switch (column) {
      case FILED -> " (`opendate`)";
      case CHANGED -> " (`changeddate`)";
      case SEVERITY, ASSIGNEE, SUMMARY -> " (`" + column.element + "`)";
      default -> "";
    };
  }

  private static String youTrackName(Column column) {
    return switch (column) {
      case SEVERITY -> "Priority` or `Severity";
      case RESOLUTION -> "State";
      default -> column.inYouTrack.get(0);
    };
  }
}
