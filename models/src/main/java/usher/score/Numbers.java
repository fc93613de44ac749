package usher.score;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Figures as people read them, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  /**
   * With a decimal if it has one, so that 79.6% is not taken for the 80% that it falls short of.
   */
  public static String percent(double share) {
    return format("0.#%", share);
  }

  public static String count(long count) {
    return format("#,##0", (double) count);
  }

  /** "1 report", "1,200 reports". */
  public static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** An average count, in which a fraction matters only while it is small. */
  public static String rate(double rate) {
    return format(rate < 10 ? "0.#" : "#,##0", rate);
  }

  /** A measure that runs from zero to one. */
  public static String score(double score) {
    return format("0.00", score);
  }

  private static String format(String pattern, double number) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT)).format(number);
  }
}
