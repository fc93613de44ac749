package usher.triage.intake;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.report.Attachment;
import usher.report.LogFile;
import usher.report.Report;
import usher.tracker.TrackerException;

/**
 * Reads the logs that are attached to a report. Each is fetched once, and only what lies around its
 * stack traces is kept.
 */
record Logs(Project project) {
  private static final Logger LOG = LoggerFactory.getLogger(Logs.class);
  private static final int MOST_FILES = 5;

  /** A log that the tracker failed to send is left out, so that it counts as new next time. */
  Report readInto(Report report, Optional<Report> stored, boolean download) {
    Map<String, String> known = textsOf(stored);
    List<Attachment> logs = logsOf(report);
    List<Attachment> files = new ArrayList<>();
    for (Attachment file : report.attachments()) {
      if (known.containsKey(file.id())) {
        files.add(file.withText(known.get(file.id())));
      } else if (download && logs.contains(file)) {
        fetch(report.id(), file).map(file::withText).ifPresent(files::add);
      } else {
        files.add(file);
      }
    }
    return report.toBuilder().attachments(files).build();
  }

  static boolean areUnread(Report report, Optional<Report> stored) {
    return !textsOf(stored)
        .keySet()
        .containsAll(logsOf(report).stream().map(Attachment::id).toList());
  }

  private static List<Attachment> logsOf(Report report) {
    return report.attachments().stream().filter(LogFile::isWorthReading).limit(MOST_FILES).toList();
  }

  private static Map<String, String> textsOf(Optional<Report> stored) {
    Map<String, String> texts = new HashMap<>();
    stored.ifPresent(old -> old.attachments().forEach(file -> texts.put(file.id(), file.text())));
    return texts;
  }

  private Optional<String> fetch(String reportId, Attachment file) {
    project.shutdown().checkpoint();
    try {
      return Optional.of(LogExcerpt.of(LogFile.text(project.tracker().download(reportId, file))));
    } catch (TrackerException e) {
      project.failIfDown(e);
      LOG.warn(
          "{} {}: attachment {} was not read. {}",
          project.name(),
          reportId,
          file.id(),
          e.getMessage());
      return e.kind() == TrackerException.Kind.UNAVAILABLE ? Optional.empty() : Optional.of("");
    }
  }
}
