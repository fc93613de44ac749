package usher.starter;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import usher.linear.Weights;
import usher.report.Field;
import usher.report.Report;
import usher.report.SeverityScale;
import usher.starter.StarterRecord.Trial;

/**
 * The severity model for a tracker's first day, and its record on products that it had not seen.
 */
public record Starter(SeverityModel model, StarterRecord record) {
  /** The name of the shipped weights, beside this class. */
  public static final String RESOURCE = "starter.weights";

  private static final class Shipped {
    static final Starter MODEL = Weights.shipped(Starter.class, RESOURCE, Starter::read);
  }

  /** The one that comes with Usher. Its sources are in the {@code NOTICE} beside its weights. */
  public static Starter shipped() {
    return Shipped.MODEL;
  }

  /** Learns from every product's history, after each in turn was held out to earn the record. */
  public static Starter fit(List<List<Report>> histories) {
    List<List<Rated>> products = histories.stream().map(Starter::rated).toList();
    List<List<Trial>> trials = new ArrayList<>();
    for (int i = 0; i < products.size(); i++) {
      List<List<Rated>> others = new ArrayList<>(products);
      Product heldOut = Product.of(others.remove(i));
      // Without its ordinary reports, a product would flatter the precision.
      if (heldOut.hasOrdinary() && !others.isEmpty()) {
        SeverityModel model = SeverityModel.fit(others);
        trials.add(
            heldOut.reports().stream()
                .map(rated -> new Trial(model.score(rated.filed()).severe(), rated.side()))
                .toList());
      }
    }
    return new Starter(SeverityModel.fit(products), StarterRecord.of(trials));
  }

  private static List<Rated> rated(List<Report> history) {
    SeverityScale scale =
        SeverityScale.ofUnordered(
            history.stream().map(report -> report.get(Field.SEVERITY)).toList(), "");
    return history.stream()
        .filter(report -> report.audience().isEmpty())
        .map(report -> new Rated(report.asFiled(), scale.side(report.get(Field.SEVERITY))))
        .toList();
  }

  public void write(DataOutput out) throws IOException {
    model.write(out);
    record.write(out);
  }

  public static Starter read(DataInput in) throws IOException {
    return new Starter(SeverityModel.read(in), StarterRecord.read(in));
  }
}
