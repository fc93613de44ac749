package usher.report;

import java.time.Instant;

/** Time as the models count it, so that an age is a subtraction. */
public final class Days {
  private static final double SECONDS_A_DAY = 86_400;

  private Days() {}

  public static double since1970(Instant time) {
    return time.getEpochSecond() / SECONDS_A_DAY;
  }
}
