package usher.config;

import java.util.Optional;
import usher.report.Field;
import usher.report.Report;

/** The reports that Usher must not write to. */
public record LeaveAlone(Names reporters, Names components, Names tags) {
  static final LeaveAlone NOTHING = new LeaveAlone(Names.NONE, Names.NONE, Names.NONE);

  /** Why the report is left alone, as a clause; absent if it is not. */
  public Optional<String> reason(Report report) {
    if (reporters.matches(report.reporter())) {
      return Optional.of("the rules leave reports by " + report.reporter() + " alone");
    }
    String component = report.get(Field.COMPONENT);
    if (components.matches(component)) {
      return Optional.of("the rules leave the component " + component + " alone");
    }
    return Report.entries(report.get(Field.TAGS)).stream()
        .filter(tags::matches)
        .findFirst()
        .map(tag -> "the rules leave reports tagged " + tag + " alone");
  }

  LeaveAlone and(LeaveAlone more) {
    return new LeaveAlone(
        reporters.and(more.reporters), components.and(more.components), tags.and(more.tags));
  }
}
