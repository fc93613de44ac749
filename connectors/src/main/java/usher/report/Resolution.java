package usher.report;

/** The two resolutions that teach Usher something. */
public final class Resolution {
  public static final String FIXED = "FIXED";
  public static final String DUPLICATE = "DUPLICATE";

  private Resolution() {}

  public static boolean isFixed(String resolution) {
    return resolution.equalsIgnoreCase(FIXED);
  }

  public static boolean isDuplicate(String resolution) {
    return resolution.equalsIgnoreCase(DUPLICATE);
  }
}
