package usher.check;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import usher.report.Report;
import usher.tracker.Page;
import usher.tracker.Query;
import usher.tracker.Tracker;

/** A sample of reports that shows what is usual on a tracker. */
public final class Newest {
  private static final int SAMPLE = 200;

  private Newest() {}

  public static List<Report> of(Tracker tracker, Query query, Instant since) {
    List<Report> reports = new ArrayList<>();
    Optional<String> position = Optional.of("");
    while (position.isPresent() && reports.size() < SAMPLE) {
      Page page = tracker.filedSince(query, since, position.get());
      reports.addAll(page.reports());
      position = page.next();
    }
    return reports.stream().limit(SAMPLE).toList();
  }
}
