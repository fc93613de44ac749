package usher.starter;

import java.util.Collection;
import java.util.List;
import usher.report.SeverityScale.Side;

/** How many of a project's reports ended on each side. */
public record Census(int severe, int ordinary, int mild) {
  /** The project's own mix counts for as much as a model's once it has this many outcomes. */
  private static final double DOUBT = 30;

  static Census of(Collection<List<Rated>> byProduct) {
    return new Census(
        count(byProduct, Side.SEVERE),
        count(byProduct, Side.ORDINARY),
        count(byProduct, Side.MILD));
  }

  private static int count(Collection<List<Rated>> byProduct, Side side) {
    return (int)
        byProduct.stream()
            .flatMap(List::stream)
            .filter(rated -> rated.isReadable() && rated.side() == side)
            .count();
  }

  /** Those that show what makes a report severe or mild. */
  int telling() {
    return severe + mild;
  }

  /**
   * Another tracker's answer, moved by Bayes' rule from that tracker's mix to this one's. How
   * rarely a project calls anything severe shows long before its wording can be learned.
   */
  Sides adapt(Sides said, Sides usual) {
    double high = said.severe() * (severe / usual.severe() + DOUBT);
    double middle = said.ordinary() * (ordinary / usual.ordinary() + DOUBT);
    double low = said.mild() * (mild / usual.mild() + DOUBT);
    double sum = high + middle + low;
    return new Sides(high / sum, middle / sum, low / sum);
  }
}
