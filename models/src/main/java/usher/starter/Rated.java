package usher.starter;

import usher.report.Report;
import usher.report.SeverityScale.Side;

/**
 * A report whose severity is known.
 *
 * @param filed as it was filed
 * @param side where it ended
 */
public record Rated(Report filed, Side side) {
  boolean isReadable() {
    return side != Side.OUTSIDE && !filed.summary().isBlank();
  }
}
