package usher.scorecard;

import java.util.ArrayList;
import java.util.List;
import usher.backtest.Accuracy;
import usher.backtest.Accuracy.Figure;
import usher.backtest.FieldScore;
import usher.score.Estimate;

/**
 * A line of a field's table of accuracy.
 *
 * @param figures one for each of the field's {@link #headings}, as far as they could be measured
 */
public record AccuracyRow(boolean baseline, boolean crashes, int reports, List<Estimate> figures) {
  /** Usher and then the baseline, on all reports and then on crashes alone. */
  public static List<AccuracyRow> of(FieldScore field) {
    List<AccuracyRow> rows = new ArrayList<>();
    field.accuracy().ifPresent(all -> rows.addAll(pair(all, false)));
    field.onCrashes().ifPresent(crashes -> rows.addAll(pair(crashes, true)));
    return rows;
  }

  public static List<String> headings(FieldScore field) {
    return field.accuracy().stream()
        .flatMap(all -> all.figures().stream())
        .map(Figure::name)
        .toList();
  }

  private static List<AccuracyRow> pair(Accuracy accuracy, boolean crashes) {
    List<Figure> figures = accuracy.figures();
    return List.of(
        new AccuracyRow(
            false, crashes, accuracy.reports(), figures.stream().map(Figure::usher).toList()),
        new AccuracyRow(
            true, crashes, accuracy.reports(), figures.stream().map(Figure::baseline).toList()));
  }
}
