package usher.signal;

import java.util.List;
import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.memory.Scope;
import usher.memory.Tally;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;

/** Whether the reporter is a stranger, a regular or one of the team. */
public record ReporterStanding<C>() implements Signal<C> {
  @Override
  public void measure(Inquiry inquiry, Columns<C> columns) {
    String reporter = inquiry.report().reporter();
    for (Trail trail : List.of(Trail.REPORTER, Trail.COMMENTER, Trail.FIXER)) {
      Tally tally = inquiry.tally(trail, Scope.PROJECT);
      double share = tally.share(reporter, HalfLife.YEARS, inquiry.today());
      columns.context(Math.log(1 + share * tally.total(HalfLife.YEARS, inquiry.today())));
    }
    Tally own = inquiry.tally(Trail.REPORTER, Scope.REPORTER);
    columns.context(Math.log(0.01 + Math.min(1000, own.daysSince(reporter, inquiry.today()))));
  }
}
