package usher.starter;

import java.util.List;
import usher.report.SeverityScale.Side;

/** One product's rated reports, as far as they can be learned from. */
record Product(List<Rated> reports, boolean hasOrdinary) {
  /** If fewer of the ordinary reports have a summary, those that do are no fair sample. */
  private static final double COMPLETE = 0.9;

  /** A product of this many reports says half as much about what is usual as a large one. */
  private static final double HALF_SAY = 300;

  /** In a product with this many severe and mild reports, each has a weight of one. */
  private static final double MIDDLING = 3000;

  private static final double HEAVIEST = 1.5;

  static Product of(List<Rated> all) {
    List<Rated> ordinary = all.stream().filter(rated -> rated.side() == Side.ORDINARY).toList();
    boolean complete =
        ordinary.stream().filter(Rated::isReadable).count() >= COMPLETE * ordinary.size();
    return new Product(
        all.stream()
            .filter(Rated::isReadable)
            .filter(rated -> complete || rated.side() != Side.ORDINARY)
            .toList(),
        complete);
  }

  /** From 0 to 1: how far its mix of severities is more than chance. */
  double say() {
    return reports.size() / (reports.size() + HALF_SAY);
  }

  /** The logarithm of how many reports end on one side for each that ends severe. */
  double logOdds(Side side) {
    return StrictMath.log((count(side) + 1.0) / (count(Side.SEVERE) + 1.0));
  }

  /** Less in a large product, which would otherwise drown the others. */
  double weightOfEach() {
    return Math.min(
        HEAVIEST, StrictMath.pow(MIDDLING / (count(Side.SEVERE) + count(Side.MILD)), 0.25));
  }

  private long count(Side side) {
    return reports.stream().filter(rated -> rated.side() == side).count();
  }
}
