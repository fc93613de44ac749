package usher.starter;

import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.SeverityScale;

/**
 * What other trackers' reports say of this summary. Most projects have few severe and mild reports
 * to learn wording from, so this helps long after the first day.
 *
 * @param allowed whether the model that ships with Usher may be used. If not, it says the same of
 *     every report
 */
public record StarterOpinion(boolean allowed) implements Signal<String> {
  private static final Sides SILENT = new Sides(1.0 / 3, 1.0 / 3, 1.0 / 3);

  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    SeverityScale scale = inquiry.profile().scale();
    Sides sides = allowed ? Starter.shipped().model().score(inquiry.report()) : SILENT;
    columns.share(
        level ->
            switch (scale.side(level)) {
              case SEVERE -> sides.severe();
              case ORDINARY -> sides.ordinary();
              // Wishes are worded much as mild bugs are.
              case MILD, OUTSIDE -> sides.mild();
            });
    columns.context(Math.log(sides.severe() / sides.mild()));
  }
}
