package usher.severity;

import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.memory.Scope;
import usher.memory.Tally;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;

/** Where a level lies, and how its whole side fares: evidence for "major" also helps "critical". */
record PlaceOnScale() implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    SeverityScale scale = inquiry.profile().scale();
    for (Side side : Side.values()) {
      columns.flag(level -> scale.side(level) == side);
    }
    int middle = scale.rank(scale.middle());
    columns.number(level -> scale.rank(level) < 0 ? 0 : middle - scale.rank(level));
    columns.flag(scale::isInitial);

    double[] usual = shares(inquiry, Scope.PRODUCT, HalfLife.MONTHS, columns);
    double[] read = columns.each(inquiry.leaning(Trail.SEVERITY)::toward);
    double total = 0;
    for (int i = 0; i < read.length; i++) {
      read[i] = (usual[i] + 0.002) * Math.exp(read[i]);
      total += read[i];
    }
    for (int i = 0; i < read.length; i++) {
      read[i] /= total;
    }
    bySide(scale, columns, read);
    bySide(scale, columns, shares(inquiry, Scope.REPORTER, HalfLife.YEARS, columns));
    bySide(scale, columns, shares(inquiry, Scope.REPORTER, HalfLife.WEEKS, columns));
    bySide(scale, columns, shares(inquiry, Scope.VERSION, HalfLife.WEEKS, columns));
  }

  private static double[] shares(
      Inquiry inquiry, Scope scope, HalfLife halfLife, Columns<String> columns) {
    Tally tally = inquiry.tally(Trail.SEVERITY, scope);
    return tally.shares(columns.candidates(), halfLife, inquiry.today());
  }

  private static void bySide(SeverityScale scale, Columns<String> columns, double[] shares) {
    double[] sums = new double[Side.values().length];
    for (int i = 0; i < shares.length; i++) {
      sums[scale.side(columns.candidates().get(i)).ordinal()] += shares[i];
    }
    columns.share(level -> sums[scale.side(level).ordinal()]);
  }
}
