package usher.sentiment;

/** How a text feels. */
public enum Polarity {
  NEGATIVE,
  NEUTRAL,
  POSITIVE
}
