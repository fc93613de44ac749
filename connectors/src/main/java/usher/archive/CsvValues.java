package usher.archive;

import usher.report.ReportBuilder;

/** What the cells of one tracker's table mean. */
interface CsvValues {
  /** Throws {@link HistoryFileException} if the cell holds no id. */
  String id(CsvRow row, Column column);

  /** Adds all but the id and the times. */
  ReportBuilder fill(ReportBuilder report, CsvRow row);
}
