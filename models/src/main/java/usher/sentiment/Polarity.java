package usher.sentiment;

/** How a text feels. */
public enum Polarity {
  NEGATIVE,
  NEUTRAL,
  POSITIVE;

  /** -1, 0 or 1. */
  public int sign() {
    return switch (this) {
      case NEGATIVE -> -1;
      case NEUTRAL -> 0;
      case POSITIVE -> 1;
    };
  }

  /** Its class in the model. */
  int index() {
    return sign() + 1;
  }
}
