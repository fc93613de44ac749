package usher.severity;

import java.util.Optional;
import usher.advice.Evidence;
import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.SeverityScale;

/** A signal about sides of the scale. Evidence for "major" is evidence for "critical" too. */
record BySide(Signal<String> signal) implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    SeverityScale scale = inquiry.profile().scale();
    columns.byGroup(level -> scale.side(level).name(), sides -> signal.measure(inquiry, sides));
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, String level) {
    SeverityScale scale = inquiry.profile().scale();
    String side =
        switch (scale.side(level)) {
          case SEVERE -> scale.levels().get(scale.rank(scale.middle()) - 1) + " or worse";
          case MILD -> scale.levels().get(scale.rank(scale.middle()) + 1) + " or less";
          case ORDINARY, OUTSIDE -> level;
        };
    return signal
        .explain(inquiry, scale.side(level).name())
        .map(found -> new Evidence(found.words() + " " + side, found.reports()));
  }

  @Override
  public boolean isVague() {
    return signal.isVague();
  }
}
