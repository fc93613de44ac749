package usher.archive;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import usher.report.Report;

/** A file's reports. Of one that is there twice, the version that was changed last counts. */
final class LatestVersions {
  record Entry(long line, Report report) {}

  private final Path file;
  private final Map<String, Entry> byId = new LinkedHashMap<>();

  LatestVersions(Path file) {
    this.file = file;
  }

  void keep(Entry entry) {
    Report report = entry.report();
    Entry earlier = byId.get(report.id());
    if (earlier != null && !earlier.report().filed().equals(report.filed())) {
      throw new HistoryFileException(
          file,
          entry.line(),
          "id %s is also on line %d, with another time of filing. Give each tracker its own file."
              .formatted(report.id(), earlier.line()));
    }
    if (earlier == null || !report.lastChanged().isBefore(earlier.report().lastChanged())) {
      byId.put(report.id(), entry);
    }
  }

  /** Within one instant, in the file's order. */
  List<Report> byFilingTime() {
    return byId.values().stream()
        .map(Entry::report)
        .sorted(Comparator.comparing(Report::filed))
        .toList();
  }
}
