package usher.memory;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import usher.report.Report;
import usher.text.Passage;
import usher.trace.Crash;
import usher.trace.Frame;

/**
 * What can be read from a report alone. That needs no memory, so many can be read at once.
 *
 * @param filed the report as it was filed
 * @param crash also from a trace that the reporter added later
 */
public record Intake(Report filed, Passage passage, Optional<Crash> crash) {
  private static final int MOST_FRAMES = 60;

  public static Intake of(Report report) {
    Report filed = report.asFiled();
    return new Intake(filed, Passage.of(filed.summary(), filed.description()), Crash.of(report));
  }

  List<String> functions() {
    return crash.stream()
        .flatMap(found -> found.frames().stream())
        .map(Frame::function)
        .filter(Objects::nonNull)
        .limit(MOST_FRAMES)
        .toList();
  }
}
