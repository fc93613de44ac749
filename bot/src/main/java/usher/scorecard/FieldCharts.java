package usher.scorecard;

import static usher.score.Numbers.count;
import static usher.score.Numbers.percent;
import static usher.score.Numbers.score;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import usher.advice.Question;
import usher.backtest.Accuracy;
import usher.backtest.Actions;
import usher.backtest.FieldScore;
import usher.backtest.Scorecard;
import usher.backtest.Tradeoff;
import usher.chart.Axis;
import usher.chart.Chart;
import usher.chart.Point;
import usher.chart.Tone;
import usher.score.Guesses.Bin;

/** One field's charts. */
record FieldCharts(Scorecard card, FieldScore field) {
  /** The coverage axis ends this many times further out than Usher went, so that is not a speck. */
  private static final double ROOM = 3;

  private static final double NARROWEST = 0.05;
  private static final int SMALLEST_BIN = 5;

  /** Those that there are enough reports for. */
  List<Chart> all() {
    return Stream.of(tradeoff(), calibration(), trend()).flatMap(Optional::stream).toList();
  }

  private Optional<Chart> tradeoff() {
    List<Tradeoff> kinds = field.tradeoffs().stream().filter(k -> k.curve().size() > 1).toList();
    if (kinds.isEmpty()) {
      return Optional.empty();
    }
    Axis coverage = Axis.ofShares("Share of reports acted on", widest(kinds));
    Chart chart =
        new Chart("Precision against coverage", coverage, Axis.ofShares("Proved right", 1));
    String wanted = percent(card.policy().suggestPrecision()) + " to suggest";
    if (field.question() != Question.DUPLICATE) {
      wanted = percent(card.policy().setPrecision()) + " to set, " + wanted;
      chart.level("", card.policy().setPrecision());
    }
    chart.level("Wanted: " + wanted, card.policy().suggestPrecision());
    for (int i = 0; i < kinds.size(); i++) {
      draw(kinds.get(i), Tone.ofSeries(i), chart);
    }
    return Optional.of(chart);
  }

  private static double widest(List<Tradeoff> kinds) {
    double reach = 0;
    double acted = 0;
    for (Tradeoff kind : kinds) {
      reach = Math.max(reach, kind.curve().get(kind.curve().size() - 1).coverage());
      acted = Math.max(acted, kind.said().share());
    }
    return acted == 0 ? reach : Math.max(acted, Math.min(reach, Math.max(NARROWEST, ROOM * acted)));
  }

  private static void draw(Tradeoff kind, Tone tone, Chart chart) {
    chart.line(
        Phrases.capitalised(kind.kind().words()),
        tone,
        kind.curve().stream().map(at -> new Point(at.coverage(), at.precision())).toList());
    if (kind.set().judged() > 0) {
      chart.dot(threshold("Set", kind.set()), tone, place(kind.set()), tip(kind.set()));
    }
    if (kind.said().judged() > kind.set().judged()) {
      chart.ring(threshold("Suggested", kind.said()), tone, place(kind.said()), tip(kind.said()));
    }
  }

  private static String threshold(String verb, Actions actions) {
    return verb + " from " + (int) (100 * actions.lowestConfidence()) + "% sure";
  }

  private static Point place(Actions actions) {
    return new Point(actions.share(), actions.precision().value());
  }

  private static String tip(Actions actions) {
    return percent(actions.share()) + " of reports; right in " + Phrases.precision(actions);
  }

  private Optional<Chart> calibration() {
    List<Bin> bins = field.calibration().stream().filter(b -> b.count() >= SMALLEST_BIN).toList();
    if (bins.size() < 2) {
      return Optional.empty();
    }
    boolean severity = field.question() == Question.SEVERITY;
    Chart chart =
        new Chart(
                "Calibration",
                Axis.ofShares(
                    severity ? "Stated chance of severe" : "Stated chance of the first answer", 1),
                Axis.ofShares(severity ? "Proved severe" : "Proved right", 1))
            .guide("As sure as it is right", new Point(0, 0), new Point(1, 1))
            .band(
                Tone.FIRST,
                points(bins, Bin::confidence, bin -> bin.right().low()),
                points(bins, Bin::confidence, bin -> bin.right().high()))
            .line("Usher", Tone.FIRST, points(bins, Bin::confidence, bin -> bin.right().value()));
    for (Bin bin : bins) {
      String tip =
          "Said %s, was %s, on %s"
              .formatted(
                  percent(bin.confidence()),
                  percent(bin.right().value()),
                  count(bin.count(), "report"));
      chart.dot("", Tone.FIRST, new Point(bin.confidence(), bin.right().value()), tip);
    }
    return Optional.of(chart);
  }

  private Optional<Chart> trend() {
    List<Accuracy> runs = field.trend();
    if (runs.size() < 2) {
      return Optional.empty();
    }
    ToDoubleFunction<Accuracy> time = run -> Axis.time(run.middle());
    Chart chart =
        new Chart(
                "Accuracy over time",
                Axis.ofTimes("Filed", card.from(), card.to()),
                Axis.ofScores(runs.get(0).headline().name()))
            .band(
                Tone.FIRST,
                points(runs, time, run -> run.headline().usher().low()),
                points(runs, time, run -> run.headline().usher().high()))
            .line(
                "Baseline",
                Tone.QUIET,
                points(runs, time, run -> run.headline().baseline().value()))
            .line("Usher", Tone.FIRST, points(runs, time, run -> run.headline().usher().value()));
    for (Accuracy run : runs) {
      double value = run.headline().usher().value();
      String tip =
          "%s on %s around %s"
              .formatted(score(value), count(run.reports(), "report"), Phrases.day(run.middle()));
      chart.dot("", Tone.FIRST, new Point(time.applyAsDouble(run), value), tip);
    }
    return Optional.of(chart);
  }

  private static <T> List<Point> points(
      List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    return items.stream()
        .map(item -> new Point(x.applyAsDouble(item), y.applyAsDouble(item)))
        .toList();
  }
}
