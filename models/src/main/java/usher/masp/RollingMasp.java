package usher.masp;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import usher.report.Report;
import usher.report.SeverityScale.Side;

/**
 * MASP, trained afresh each time a project's severe and mild reports have doubled. A report is
 * scored by the edition that was current when it arrived, which had not seen it. An edition is
 * trained only once it is asked, so a restart trains one. Thread-safe.
 */
public final class RollingMasp {
  private static final int FIRST_EDITION = 200;
  private static final int MOST_REPORTS = 12_000;

  private final Map<String, Arrival> arrivals = new LinkedHashMap<>();
  private @Nullable Edition current;
  private int ratings;
  private int nextEdition = FIRST_EDITION;

  private record Arrival(Report filed, double importance, @Nullable Edition edition, Side side) {}

  private static final class Edition {
    private List<Arrival> lessons;
    private @Nullable Masp model;

    Edition(List<Arrival> lessons) {
      this.lessons = lessons;
    }

    synchronized Masp model() {
      if (model == null) {
        List<Aspects> reports =
            lessons.stream().map(each -> Aspects.of(each.filed(), each.importance())).toList();
        List<Masp.Case> cases =
            IntStream.range(0, reports.size())
                .filter(i -> isTelling(lessons.get(i).side()))
                .mapToObj(i -> new Masp.Case(reports.get(i), lessons.get(i).side() == Side.SEVERE))
                .toList();
        model = Masp.fit(cases, WordVectors.learn(reports), EnumSet.allOf(Aspect.class));
        lessons = List.of();
      }
      return model;
    }
  }

  public synchronized void file(Report filed, double importance) {
    arrivals.put(filed.id(), new Arrival(filed, importance, current, Side.OUTSIDE));
  }

  public synchronized void rate(String id, Side side) {
    Arrival arrival = arrivals.get(id);
    if (arrival == null || arrival.side() == side) {
      return;
    }
    arrivals.put(id, new Arrival(arrival.filed(), arrival.importance(), arrival.edition(), side));
    if (isTelling(side) && ++ratings == nextEdition) {
      nextEdition *= 2;
      current =
          new Edition(
              arrivals.values().stream()
                  .skip(Math.max(0, arrivals.size() - MOST_REPORTS))
                  .toList());
    }
  }

  /** Later editions do not learn from the report. */
  public synchronized void retract(String id) {
    arrivals.remove(id);
  }

  /** The probability of severe, given severe or mild; one half before the first edition. */
  public double severe(Report filed, double importance) {
    Edition edition = editionFor(filed);
    return edition == null
        ? 0.5
        : edition.model().severe(List.of(Aspects.of(filed, importance)))[0];
  }

  private synchronized @Nullable Edition editionFor(Report filed) {
    Arrival own = arrivals.get(filed.id());
    return own != null && own.filed().filed().equals(filed.filed()) ? own.edition() : current;
  }

  private static boolean isTelling(Side side) {
    return side == Side.SEVERE || side == Side.MILD;
  }
}
