package usher.starter;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import usher.report.Change;
import usher.report.Field;
import usher.report.Report;

/** Made-up reports, whose invented words no shipped model knows. */
final class MadeUp {
  private static final Instant START = Instant.parse("2024-01-01T00:00:00Z");
  private static final List<String> PLACES =
      List.of("menu", "basket", "search", "login", "receipt");

  private final List<Report> reports = new ArrayList<>();

  /** Reports that a triager raised from normal to critical, left, and lowered to minor, in turn. */
  MadeUp add(int count, String product, String severeWord, String mildWord) {
    return add(
        count,
        product,
        List.of(severeWord, "changes", mildWord),
        List.of("critical", "normal", "minor"));
  }

  /** Reports with each word in turn, which ended at the level in the same place. */
  MadeUp add(int count, String product, List<String> words, List<String> levels) {
    for (int i = 0; i < count; i++) {
      String word = words.get(i % words.size());
      String level = levels.get(i % levels.size());
      Report filed = next(product, PLACES.get(i % PLACES.size()) + " " + word);
      Instant rated = filed.filed().plusSeconds(60);
      reports.add(
          filed.toBuilder()
              .set(Field.SEVERITY, level)
              .lastChanged(rated)
              .history(
                  List.of(new Change(rated, "tess@example.org", Field.SEVERITY, "normal", level)))
              .build());
    }
    return this;
  }

  /** Moves the reports so far, as though they had been filed under another product by mistake. */
  MadeUp misfiledUnder(String product) {
    reports.replaceAll(
        report -> {
          List<Change> history = new ArrayList<>(report.changes());
          history.add(
              new Change(
                  report.lastChanged(),
                  "tess@example.org",
                  Field.PRODUCT,
                  product,
                  report.get(Field.PRODUCT)));
          return report.toBuilder().history(history).build();
        });
    return this;
  }

  /** A report that comes after the others. */
  Report next(String product, String summary) {
    return Report.builder(
            String.valueOf(reports.size() + 1), START.plus(Duration.ofHours(reports.size())))
        .reporter("rita@example.org")
        .set(Field.PRODUCT, product)
        .set(Field.SUMMARY, summary)
        .set(Field.SEVERITY, "normal")
        .build();
  }

  List<Report> reports() {
    return List.copyOf(reports);
  }
}
