package usher.starter;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import usher.report.SeverityScale.Side;

/**
 * How often the starter's confident severe answers were right on products that it had not seen.
 *
 * @param steps by rising confidence
 */
public record StarterRecord(List<Step> steps) {
  private static final int PARTS = 20;
  private static final int FIRST_PART = 6;
  private static final int FEWEST_ANSWERS = 20;

  /**
   * The answers at or above a confidence. Each share is a mean over the products.
   *
   * @param coverage the share of reports that got such an answer
   * @param precision the share of those that ended severe
   */
  public record Step(double confidence, double coverage, double precision) {}

  /** What was said of one report, and how it ended. */
  record Trial(double confidence, Side ended) {}

  /** Up to the highest confidence that every product reached often enough to tell. */
  static StarterRecord of(List<List<Trial>> byProduct) {
    List<Step> steps = new ArrayList<>();
    for (int part = FIRST_PART; part < PARTS && !byProduct.isEmpty(); part++) {
      double confidence = (double) part / PARTS;
      double coverage = 0;
      double precision = 0;
      for (List<Trial> trials : byProduct) {
        List<Trial> sure =
            trials.stream().filter(trial -> trial.confidence() >= confidence).toList();
        if (sure.size() < FEWEST_ANSWERS) {
          return new StarterRecord(steps);
        }
        coverage += (double) sure.size() / trials.size();
        precision +=
            (double) sure.stream().filter(trial -> trial.ended() == Side.SEVERE).count()
                / sure.size();
      }
      steps.add(new Step(confidence, coverage / byProduct.size(), precision / byProduct.size()));
    }
    return new StarterRecord(steps);
  }

  /** The lowest confidence at which a precision held; absent if it never did. */
  public OptionalDouble confidenceFor(double precision) {
    return steps.stream()
        .filter(step -> step.precision() >= precision)
        .mapToDouble(Step::confidence)
        .min();
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(steps.size());
    for (Step step : steps) {
      out.writeDouble(step.confidence());
      out.writeDouble(step.coverage());
      out.writeDouble(step.precision());
    }
  }

  static StarterRecord read(DataInput in) throws IOException {
    List<Step> steps = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      steps.add(new Step(in.readDouble(), in.readDouble(), in.readDouble()));
    }
    return new StarterRecord(steps);
  }
}
