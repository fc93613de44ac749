package usher.triage.intake;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.report.Attachment;
import usher.report.Report;
import usher.trace.Traces;
import usher.tracker.TrackerException;

/**
 * Reads the logs that are attached to a report. Each is fetched once, and its text is kept only if
 * it holds a stack trace.
 */
record Logs(Project project) {
  /** Both as uploaded and unpacked. */
  static final int MOST_BYTES = 8 << 20;

  private static final Logger LOG = LoggerFactory.getLogger(Logs.class);
  private static final int MOST_FILES = 5;
  private static final Pattern TYPE =
      Pattern.compile("(?i)text/(?!html).*|application/(x-)?gzip.*");
  private static final Pattern NAME =
      Pattern.compile("(?i)\\.(txt|log|out|err|crash|trace|gz)(\\.\\d+)?$");
  private static final Pattern ARCHIVE = Pattern.compile("(?i)\\.(tar\\.gz|tgz)$");

  /** A log that the tracker failed to send is left out, so that it counts as new next time. */
  Report readInto(Report report, Optional<Report> stored, boolean download) {
    Map<String, String> known = new HashMap<>();
    stored.ifPresent(old -> old.attachments().forEach(file -> known.put(file.id(), file.text())));
    List<Attachment> logs =
        report.attachments().stream().filter(Logs::isLog).limit(MOST_FILES).toList();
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

  private static boolean isLog(Attachment file) {
    return !file.patch()
        && !ARCHIVE.matcher(file.name()).find()
        && (TYPE.matcher(file.contentType()).matches() || NAME.matcher(file.name()).find());
  }

  private Optional<String> fetch(String reportId, Attachment file) {
    project.shutdown().checkpoint();
    try {
      String text = textOf(reportId, file);
      return Optional.of(Traces.find(text).isEmpty() ? "" : text);
    } catch (TrackerException e) {
      project.failIfDown(e);
      skipped(reportId, file, e);
      return e.kind() == TrackerException.Kind.UNAVAILABLE ? Optional.empty() : Optional.of("");
    } catch (IOException e) {
      skipped(reportId, file, e);
      return Optional.of("");
    }
  }

  private String textOf(String reportId, Attachment file) throws IOException {
    checkSize(file.size());
    byte[] bytes = project.tracker().download(reportId, file);
    // The name and the type are only the uploader's claims.
    if (bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
      try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
        bytes = unpacked.readNBytes(MOST_BYTES + 1);
      }
    }
    checkSize(bytes.length);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private static void checkSize(long bytes) throws IOException {
    if (bytes > MOST_BYTES) {
      throw new IOException("it is over " + (MOST_BYTES >> 20) + " MB");
    }
  }

  private void skipped(String reportId, Attachment file, Exception why) {
    LOG.warn(
        "{} {}: attachment {} was not read: {}",
        project.name(),
        reportId,
        file.id(),
        why.getMessage());
  }
}
