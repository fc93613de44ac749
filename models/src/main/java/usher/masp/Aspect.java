package usher.masp;

/** What MASP can look at. */
public enum Aspect {
  /** The words of the summary. */
  CONTENT,
  /** The summary's polarity. */
  SENTIMENT,
  /** The four counts of {@link Quality}. */
  QUALITY,
  /** The reporter's {@link Importance}. */
  REPORTER;

  /** How the paper's tables name it. */
  public char letter() {
    return name().charAt(0);
  }
}
