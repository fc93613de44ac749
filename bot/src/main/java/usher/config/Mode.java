package usher.config;

/** What Usher may write in a project. */
public enum Mode {
  /** Nothing. Its decisions are only recorded. */
  OBSERVE,
  /** Comments. */
  COMMENT,
  /** Comments and fields. */
  APPLY
}
