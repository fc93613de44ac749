package usher.setup;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import usher.check.Newest;
import usher.config.ProjectConfig;
import usher.report.Component;
import usher.report.Person;
import usher.report.SeverityScale;
import usher.tracker.Catalog;
import usher.tracker.Query;
import usher.tracker.Tracker;

/**
 * What a tracker tells of products that can be one project of Usher's.
 *
 * @param doubts what the maintainers must settle, each with the remedy
 */
public record Survey(
    Query query, Set<String> audience, Catalog catalog, Habits habits, List<String> doubts) {
  /** What the products of one project must have in common. */
  private record Kinship(Set<String> audience, Optional<SeverityScale> scale) {}

  /**
   * One for each audience and severity scale among the products.
   *
   * @param products those that the query covers
   */
  public static List<Survey> of(Tracker tracker, Query query, List<String> products) {
    Habits habits = new Habits(Newest.of(tracker, query, Instant.EPOCH));
    Set<String> usual = habits.audience().orElse(Set.of());
    // A catalog for each product is costly, and scales that differ show as a problem.
    boolean alike = tracker.inspect(query).problems().isEmpty();
    Map<Kinship, List<String>> groups = new LinkedHashMap<>();
    for (String product : products) {
      Habits own = habits.in(List.of(product));
      Kinship kinship =
          new Kinship(
              own.isTelling() ? own.audience().orElse(usual) : usual,
              alike
                  ? Optional.empty()
                  : Optional.of(tracker.catalog(new Query(List.of(product))).severities()));
      groups.computeIfAbsent(kinship, unused -> new ArrayList<>()).add(product);
    }
    List<Survey> surveys = new ArrayList<>();
    groups.forEach(
        (kinship, names) -> {
          Query part = groups.size() == 1 ? query : new Query(names);
          surveys.add(
              new Survey(
                  part,
                  kinship.audience(),
                  tracker.catalog(part),
                  groups.size() == 1 ? habits : new Habits(Newest.of(tracker, part, Instant.EPOCH)),
                  alike ? List.of() : tracker.inspect(part).problems()));
        });
    return surveys;
  }

  List<String> componentNames() {
    return catalog.components().stream().map(Component::name).distinct().sorted().toList();
  }

  List<String> catchAllComponents() {
    return componentNames().stream().filter(ProjectConfig.USUAL_CATCH_ALLS::matches).toList();
  }

  /** Default assignees that are named like an inbox, or that behave like one. */
  List<String> inboxes() {
    Stream<String> named =
        catalog.components().stream()
            .map(Component::defaultAssignee)
            .filter(login -> !login.isEmpty() && !Person.isHuman(login));
    return Stream.concat(named, habits.idleAssignees(catalog.components()).stream())
        .distinct()
        .sorted()
        .toList();
  }
}
