package usher.duplicate;

import usher.memory.Inquiry;
import usher.memory.Neighbour;
import usher.memory.Progress;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.Field;
import usher.report.Resolution;
import usher.report.SeverityScale;

/** What has become of the candidate: people seldom point to a report that was turned down. */
record StateOfOriginal() implements Signal<Neighbour> {
  @Override
  public void measure(Inquiry inquiry, Columns<Neighbour> columns) {
    SeverityScale scale = inquiry.profile().scale();
    columns.flag(other -> progress(other).isOpen());
    columns.flag(other -> progress(other).isWorked());
    columns.flag(other -> Resolution.isFixed(progress(other).get(Field.RESOLUTION)));
    columns.flag(other -> !progress(other).assignee().isEmpty());
    columns.flag(other -> scale.side(progress(other).severity()) == SeverityScale.Side.SEVERE);
    columns.count(other -> other.dossier().count(Trail.COMMENTER));
    columns.count(other -> other.dossier().count(Trail.WATCHER));
  }

  private static Progress progress(Neighbour other) {
    return other.dossier().progress();
  }
}
