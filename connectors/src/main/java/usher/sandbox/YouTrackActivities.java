package usher.sandbox;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import usher.report.Change;
import usher.report.Event;
import usher.report.Field;
import usher.report.Report;

/** Issues' histories. What was set at creation leaves no trace in them. */
record YouTrackActivities(YouTrackSetup setup, YouTrackSettings settings, YouTrackIssues issues) {
  private record Item(Instant time, String category, Entity entity) {}

  /**
   * Oldest first.
   *
   * @param categories those that YouTrack does not know match nothing
   */
  Entity page(List<Report> reports, List<String> categories, String cursor, int length) {
    List<Entity> all =
        reports.stream()
            .flatMap(report -> itemsOf(report).stream())
            .filter(item -> categories.contains(item.category()))
            .sorted(Comparator.comparing(Item::time))
            .map(Item::entity)
            .toList();
    int from = cursor.isEmpty() ? 0 : Math.min(all.size(), Integer.parseInt(cursor));
    int to = (int) Math.min(all.size(), (long) from + length);
    return new Entity("ActivityCursorPage", "")
        .with("activities", all.subList(from, to))
        .with("hasAfter", to < all.size())
        .with("afterCursor", Integer.toString(to));
  }

  private List<Item> itemsOf(Report report) {
    List<Item> items = new ArrayList<>();
    add(items, report, report.filed(), report.reporter(), "IssueCreated");
    Report filed = report.asFiled();
    Map<Field, String> now = new EnumMap<>(Field.class);
    Stream.of(Field.STATUS, Field.RESOLUTION).forEach(field -> now.put(field, filed.get(field)));
    String state = stateOf(now);
    List<Change> changes =
        Event.of(report).stream()
            .flatMap(
                event ->
                    event instanceof Event.Changed one ? Stream.of(one.change()) : Stream.empty())
            .toList();
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      if (now.replace(change.field(), change.to()) == null) {
        add(items, report, change);
      } else if (!isPaired(change, changes.subList(i + 1, changes.size()))
          && !stateOf(now).equals(state)) {
        add(
            items,
            report,
            new Change(change.time(), change.author(), Field.STATUS, state, stateOf(now)));
        state = stateOf(now);
      }
    }
    setup
        .deeds
        .getOrDefault(setup.databaseId(report.id()), List.of())
        .forEach(deed -> add(items, report, deed));
    return items;
  }

  /** A status and a resolution that change together are one change of state. */
  private static boolean isPaired(Change change, List<Change> later) {
    return later.stream()
        .takeWhile(
            next -> next.time().equals(change.time()) && next.author().equals(change.author()))
        .anyMatch(
            next ->
                next.field() != change.field()
                    && (next.field() == Field.STATUS || next.field() == Field.RESOLUTION));
  }

  private String stateOf(Map<Field, String> fields) {
    return setup.state(
        fields.getOrDefault(Field.STATUS, ""), fields.getOrDefault(Field.RESOLUTION, ""));
  }

  private void add(List<Item> items, Report report, Change change) {
    Function<String, Entity> item =
        category -> add(items, report, change.time(), change.author(), category);
    Field field = change.field();
    if (field == Field.SUMMARY) {
      item.apply("Summary").with("removed", change.from()).with("added", change.to());
    } else if (field == Field.TAGS) {
      item.apply("Tags")
          .with("removed", issues.tags(change.from()))
          .with("added", issues.tags(change.to()));
    } else if (field == Field.DUPLICATE_OF) {
      item.apply("Links")
          .with("added", issues.find(change.to()).stream().map(issues::issue).toList());
    } else if (setup.fields.containsKey(field)) {
      String product = report.get(Field.PRODUCT);
      item.apply("CustomField")
          .with(
              "field",
              new Entity("CustomFilterField", "").with("customField", settings.customField(field)))
          .with("removed", settings.values(product, field, change.from()))
          .with("added", settings.values(product, field, change.to()));
    }
  }

  private void add(List<Item> items, Report report, YouTrackSetup.Deed deed) {
    Entity item = add(items, report, deed.time(), deed.who(), deed.category());
    switch (deed.category()) {
      case "Project" -> item.with("removed", key(deed.from())).with("added", key(deed.to()));
      case "VcsChange" -> {
        Entity commit =
            new Entity("VcsChange", setup.idOf(156, deed.to()))
                .with("version", deed.to())
                .with("author", settings.user(deed.who()))
                .with("issue", issues.reference(report.id()));
        item.with("added", List.of(commit)).with("target", commit);
      }
      default -> item.with("removed", deed.from()).with("added", deed.to());
    }
  }

  private Entity key(String readable) {
    String product =
        settings.products().stream()
            .filter(name -> readable.startsWith(YouTrackSetup.keyOf(name) + "-"))
            .findFirst()
            .orElseThrow();
    return new Entity("IssueKey", "")
        .with("project", settings.project(product))
        .with("numberInProject", YouTrackSetup.numberOf(readable));
  }

  private Entity add(List<Item> items, Report report, Instant time, String who, String kind) {
    Entity issue = issues.reference(report.id());
    Entity item =
        new Entity(kind + "ActivityItem", issue.id() + "." + items.size())
            .with("timestamp", time)
            .with("category", new Entity("ActivityCategory", kind + "Category"))
            .with("author", settings.user(who))
            .with("target", issue)
            .with("added", List.of())
            .with("removed", List.of());
    items.add(new Item(time, kind + "Category", item));
    return item;
  }
}
