package usher.text;

/** Terms are hashes, so that no model holds a report's text and no dictionary has to be kept. */
public final class Terms {
  /** Every term is below this. */
  public static final int RANGE = 1 << 22;

  private Terms() {}

  public static int of(String text) {
    return mix(text.hashCode());
  }

  /** The term for two terms in a row, or for a term in a role. */
  public static int join(int first, int second) {
    return mix(first * 0x2C9277B5 + second + 1);
  }

  static int mix(long hash) {
    long mixed = (hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return (int) (mixed >>> 42);
  }
}
