package usher.config;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.report.SeverityScale;

/**
 * What the configuration says of a project's severities.
 *
 * @param levels most severe first; empty to take the tracker's order
 * @param priorities the priority that goes with a severity
 */
public record SeverityConfig(
    List<String> levels,
    Optional<String> middle,
    Optional<String> initial,
    Map<String, String> priorities) {

  public SeverityConfig {
    levels = List.copyOf(levels);
    priorities = Map.copyOf(priorities);
  }

  /** The tracker's scale with the overrides, in the tracker's spelling. */
  public SeverityScale over(SeverityScale found) {
    String start = initial.map(value -> spelled(value, found)).orElse(found.initial());
    List<String> ordered =
        levels.isEmpty()
            ? found.levels()
            : levels.stream().map(level -> spelled(level, found)).toList();
    String usualMiddle =
        ordered.contains(found.middle())
            ? found.middle()
            : SeverityScale.ofOrdered(ordered, start).middle();
    return new SeverityScale(
        ordered,
        middle.map(value -> spelled(value, found)).orElse(usualMiddle),
        found.values().stream().filter(value -> !ordered.contains(value)).toList(),
        start);
  }

  public Optional<String> priorityFor(String severity) {
    return priorities.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(severity))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static String spelled(String value, SeverityScale scale) {
    return scale.values().stream().filter(value::equalsIgnoreCase).findFirst().orElse(value);
  }
}
