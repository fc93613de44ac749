package usher.code;

/** A way in which commits can bear on a report. */
public enum Angle {
  /** Any recent commit. */
  RECENT,
  /** Its message and files read like the report. */
  SIMILAR,
  /** It changed a file that the report names, in its text or its trace. */
  NAMED_FILES,
  /** It changed a neighbour of such a file. */
  NAMED_FOLDERS,
  /** It changed a file that similar commits, or the fixes of similar reports, changed. */
  LIKELY_FILES,
  LIKELY_FOLDERS
}
