package usher.check;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import usher.config.Durations;
import usher.config.ProjectConfig;
import usher.report.Report;
import usher.tracker.Tracker;

/** Counts how many of the newest reports Usher can use. A wrong audience leaves it next to none. */
record ReportCheck(ProjectConfig project, Tracker tracker, Consumer<Finding> tell) {
  private static final double NEAR_NONE = 0.1;

  /** Returns those that it can. */
  List<Report> run(Instant now) {
    List<Report> newest = Newest.of(tracker, project.query(), now.minus(project.history()));
    List<Report> usable =
        newest.stream().filter(report -> !project.isRestricted(report.audience())).toList();
    String count =
        "Usher can use %d of the %d newest reports.".formatted(usable.size(), newest.size());
    if (newest.isEmpty()) {
      tell.accept(
          Finding.problem(
              "Usher sees no report from the last %s. Check `products`, `history` and the groups that its account is in."
                  .formatted(Durations.words(project.history()))));
    } else if (usable.size() < NEAR_NONE * newest.size()) {
      tell.accept(Finding.problem(count + remedy(newest)));
    } else if (usable.size() < newest.size() / 2) {
      tell.accept(Finding.note(count + remedy(newest)));
    } else {
      tell.accept(Finding.ok(count));
    }
    return usable;
  }

  private String remedy(List<Report> reports) {
    Map<String, Integer> audiences = new TreeMap<>();
    reports.stream()
        .filter(report -> project.isRestricted(report.audience()))
        .map(report -> new TreeSet<>(report.audience()).toString())
        .forEach(groups -> audiences.merge(groups, 1, Integer::sum));
    String usual =
        audiences.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
    return " The rest are restricted. If that is usual here, set `audience: " + usual + "`.";
  }
}
