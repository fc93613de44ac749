package usher.memory;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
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
  private static final Logger LOG = LoggerFactory.getLogger(Intake.class);
  private static final int MOST_FRAMES = 60;

  /** For learning: a text that cannot be read must not stop every rebuild of the memory. */
  public static Intake orBlank(Report filed) {
    try {
      return of(filed);
    } catch (RuntimeException e) {
      LOG.warn("The text of report {} could not be read, and is not learned.", filed.id(), e);
      return new Intake(filed, Passage.of("", ""), Optional.empty());
    }
  }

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
