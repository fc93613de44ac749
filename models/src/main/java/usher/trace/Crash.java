package usher.trace;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import usher.report.Attachment;
import usher.report.Comment;
import usher.report.Report;

/**
 * The failure that a report's traces describe.
 *
 * @param kind the root cause's exception or signal, if stated
 * @param frames the root cause's, innermost first, then those of the exceptions that wrap it, then
 *     those of the report's other traces; loops collapsed; never empty
 * @param fingerprint equal for reports of the same crash; empty if the trace says too little
 */
public record Crash(
    String dialect, @Nullable String kind, List<Frame> frames, Optional<String> fingerprint) {

  /** How long after filing a reporter's comment still counts as part of the report. */
  public static final Duration EARLY = Duration.ofDays(2);

  public Crash {
    frames = List.copyOf(frames);
  }

  /**
   * Reads the description, the reporter's early comments and the text of attachments, but nothing
   * restricted. The report is taken as given: roll it back first to see it as of an earlier time.
   */
  public static Optional<Crash> of(Report report) {
    List<Trace> traces = new ArrayList<>(Traces.find(report.description()));
    Instant late = report.filed().plus(EARLY);
    for (Comment comment : report.comments()) {
      if (!comment.restricted()
          && comment.author().equalsIgnoreCase(report.reporter())
          && !comment.time().isAfter(late)) {
        traces.addAll(Traces.find(comment.text()));
      }
    }
    for (Attachment file : report.attachments()) {
      if (!file.restricted() && !file.patch()) {
        traces.addAll(Traces.find(file.text()));
      }
    }
    return of(traces);
  }

  /** The crash in traces that were found already, such as those of a {@link Reading}. */
  public static Optional<Crash> of(List<Trace> traces) {
    return traces.stream()
        .findFirst()
        .map(first -> new Crash(first.dialect(), first.kind(), first.frames(), Optional.empty()));
  }
}
