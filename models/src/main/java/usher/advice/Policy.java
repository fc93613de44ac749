package usher.advice;

/**
 * How sure a maintainer wants Usher to be.
 *
 * @param setPrecision the share of field changes that must be right
 * @param suggestPrecision the share of suggestions that must be right
 * @param mayLower whether a severity may be set to a mild level, and not only suggested
 */
public record Policy(double setPrecision, double suggestPrecision, boolean mayLower) {
  public static final Policy DEFAULT = new Policy(0.8, 0.5, false);
}
