package usher.triage.intake;

import java.time.Instant;
import java.util.Optional;
import usher.report.Component;
import usher.report.Field;
import usher.report.ProjectProfile;
import usher.report.Report;
import usher.tracker.Account;
import usher.tracker.Catalog;

/**
 * What the tracker says of Usher's account and of a project.
 *
 * @param read when it said so
 */
public record Site(Account account, Catalog catalog, ProjectProfile profile, Instant read) {

  public Optional<Component> component(String product, String name) {
    return catalog.components().stream()
        .filter(component -> component.product().equals(product) && component.name().equals(name))
        .findFirst();
  }

  /** Whether a field of the report holds what it would if nobody had chosen. */
  public boolean isAtDefault(Report report, Field field) {
    String value = report.get(field);
    return switch (field) {
      case SEVERITY -> profile.scale().isInitial(value);
      case PRIORITY -> value.isEmpty() || value.equalsIgnoreCase(catalog.initialPriority());
      case COMPONENT -> profile.isCatchAll(value);
      case ASSIGNEE ->
          !profile.isPerson(value)
              || profile
                  .component(report)
                  .filter(component -> component.defaultAssignee().equalsIgnoreCase(value))
                  .isPresent();
      default -> value.isEmpty();
    };
  }
}
