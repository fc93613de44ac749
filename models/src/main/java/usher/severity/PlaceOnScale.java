package usher.severity;

import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;

/** Where a level lies, so that the network can tell the levels apart. */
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
  }
}
