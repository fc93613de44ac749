package usher.severity;

import java.util.List;
import java.util.Optional;
import usher.advice.Evidence;
import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.memory.Poll;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;
import usher.signal.SimilarShare;

/** How many similar reports ended on a level's side of the scale. */
record SimilarSide() implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    Poll poll = inquiry.poll(Trail.SEVERITY);
    SeverityScale scale = inquiry.profile().scale();
    columns.share(
        level ->
            onSideOf(level, scale).stream()
                .mapToDouble(other -> poll.share(other, HalfLife.YEARS))
                .sum());
  }

  @Override
  public Optional<Evidence> explain(Inquiry inquiry, String level) {
    SeverityScale scale = inquiry.profile().scale();
    List<String> levels = onSideOf(level, scale);
    String ended =
        levels.size() == 1
            ? level
            : scale.side(level) == Side.SEVERE
                ? levels.get(levels.size() - 1) + " or worse"
                : levels.get(0) + " or less";
    return SimilarShare.agreement(inquiry, Trail.SEVERITY, levels::contains)
        .map(found -> new Evidence(found.words() + " ended as " + ended, found.reports()));
  }

  private static List<String> onSideOf(String level, SeverityScale scale) {
    Side side = scale.side(level);
    return side == Side.OUTSIDE
        ? List.of(level)
        : scale.levels().stream().filter(other -> scale.side(other) == side).toList();
  }
}
