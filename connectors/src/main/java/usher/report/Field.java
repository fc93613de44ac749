package usher.report;

/** A field of a report. An unset field's value is the empty string. */
public enum Field {
  SUMMARY,
  PRODUCT,
  COMPONENT,
  VERSION,
  PLATFORM,
  OS,
  /** Defect, enhancement, task and the like. */
  TYPE,
  SEVERITY,
  PRIORITY,
  ASSIGNEE,
  STATUS,
  /** Empty while the report is open. Connectors say {@code FIXED} and {@code DUPLICATE}. */
  RESOLUTION,
  DUPLICATE_OF,
  /** A list joined with ", ". A change holds only the entries removed and added. */
  TAGS,
  WHITEBOARD,
  /** Only in changes, which hold the logins removed and added, joined with ", ". */
  WATCHERS,
  /** Only in changes: any other field. It shows that someone worked on the report. */
  OTHER
}
