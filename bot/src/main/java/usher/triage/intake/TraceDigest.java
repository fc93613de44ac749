package usher.triage.intake;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import usher.report.Attachment;
import usher.report.Comment;
import usher.report.Report;
import usher.trace.Crash;
import usher.trace.Traces;

/** Tells whether a report's stack traces have changed, without keeping them. */
public final class TraceDigest {
  private TraceDigest() {}

  /** Empty if the report has no trace. */
  public static String of(Report report) {
    return Crash.of(report)
        .map(crash -> Integer.toHexString(crash.frames().toString().hashCode()))
        .orElse("");
  }

  /** Whether a text that held a trace was hidden, deleted or edited. */
  static boolean lostOne(Report before, Report now) {
    Set<String> kept = texts(now).collect(Collectors.toSet());
    return texts(before).anyMatch(text -> !kept.contains(text) && !Traces.find(text).isEmpty());
  }

  private static Stream<String> texts(Report report) {
    return Stream.of(
            Stream.of(report.description()),
            report.comments().stream().map(Comment::text),
            report.attachments().stream().map(Attachment::text))
        .flatMap(texts -> texts);
  }
}
