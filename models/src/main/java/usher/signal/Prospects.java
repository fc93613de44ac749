package usher.signal;

import java.util.List;
import usher.memory.Fate;
import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.memory.Scope;
import usher.memory.Tally;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;

/** How like reports have fared. Those that get fixed soon are the ones that mattered. */
public record Prospects<C>() implements Signal<C> {
  private static final List<Scope> SCOPES = List.of(Scope.REPORTER, Scope.COMPONENT, Scope.VERSION);

  @Override
  public void measure(Inquiry inquiry, Columns<C> columns) {
    for (Scope scope : SCOPES) {
      Tally fates = inquiry.tally(Trail.FATE, scope);
      for (Fate fate : List.of(Fate.FIXED, Fate.DROPPED, Fate.DUPLICATE)) {
        columns.context(Math.sqrt(fates.share(fate.name(), HalfLife.MONTHS, inquiry.today())));
      }
    }
    for (Fate fate : List.of(Fate.FIXED, Fate.DROPPED, Fate.DUPLICATE)) {
      columns.context(inquiry.poll(Trail.FATE).share(fate.name(), HalfLife.YEARS));
    }
  }
}
