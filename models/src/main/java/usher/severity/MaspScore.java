package usher.severity;

import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.SeverityScale;

/** MASP's score for the side that a level is on. */
record MaspScore() implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    SeverityScale scale = inquiry.profile().scale();
    double severe = inquiry.maspScore();
    columns.share(
        level ->
            switch (scale.side(level)) {
              case SEVERE -> severe;
              case MILD -> 1 - severe;
              case ORDINARY, OUTSIDE -> 0.5;
            });
  }
}
