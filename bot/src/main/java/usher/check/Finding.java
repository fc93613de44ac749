package usher.check;

/** One thing that was checked. A problem's sentence gives the remedy. */
public record Finding(Level level, String sentence) {
  public enum Level {
    OK,
    /** Usher works, but could do better. */
    NOTE,
    /** Usher cannot do what the configuration asks. */
    PROBLEM
  }

  static Finding ok(String sentence) {
    return new Finding(Level.OK, sentence);
  }

  static Finding note(String sentence) {
    return new Finding(Level.NOTE, sentence);
  }

  static Finding problem(String sentence) {
    return new Finding(Level.PROBLEM, sentence);
  }
}
