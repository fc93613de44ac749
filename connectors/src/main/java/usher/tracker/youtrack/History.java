package usher.tracker.youtrack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import usher.json.Json;
import usher.report.Change;
import usher.report.Field;
import usher.report.Resolution;

/**
 * An issue's fields and their changes. What was set at creation leaves no activity, so the values
 * are first rolled back from the present ones, and then played forward.
 */
final class History {
  private final Issue issue;
  private final Authors authors;
  private final Optional<Json> original;
  private final List<Change> changes = new ArrayList<>();

  /** Each role's values at the moment that is being played, by name. */
  private final Map<Field, SortedMap<String, Json>> values = new EnumMap<>(Field.class);

  private boolean linked;
  private String resolution = "";

  History(Issue issue, String usher, Options options) {
    this.issue = issue;
    authors = new Authors(issue, usher);
    original = issue.original(options);
    issue.layout().roles().keySet().forEach(role -> values.put(role, byName(issue.values(role))));
    List<Activity> activities = issue.activities();
    for (int i = activities.size() - 1; i >= 0; i--) {
      Activity activity = activities.get(i);
      roleOf(activity).ifPresent(role -> replace(role, activity.added(), activity.removed()));
    }
    resolution = resolutionNow();
    activities.forEach(this::play);
    // With no state that Usher can read, only this shows that the issue is closed.
    if (resolution.isEmpty() && issue.json().has("resolved")) {
      resolution = Resolutions.RESOLVED;
      changes.add(
          new Change(Values.time(issue.json(), "resolved"), "", Field.RESOLUTION, "", resolution));
      changes.sort(Comparator.comparing(Change::time));
    }
  }

  List<Change> changes() {
    return changes;
  }

  /** As they now stand. Of a field with several values, the first by name. */
  Map<Field, String> fields() {
    Map<Field, String> fields = new EnumMap<>(Field.class);
    values.keySet().forEach(role -> fields.put(role, first(byName(issue.values(role)))));
    fields.put(Field.RESOLUTION, resolution);
    fields.put(Field.SUMMARY, issue.json().text("summary"));
    fields.put(Field.PRODUCT, issue.json().object("project").text("name"));
    fields.put(Field.TAGS, tags(issue.json().objects("tags")));
    if (Resolution.isDuplicate(resolution)) {
      original.ifPresent(other -> fields.put(Field.DUPLICATE_OF, Values.id(other)));
    }
    return fields;
  }

  private void play(Activity activity) {
    switch (activity.category()) {
      case Activity.FIELD -> playField(activity);
      case Activity.SUMMARY ->
          note(activity, Field.SUMMARY, activity.text("removed"), activity.text("added"));
      case Activity.TAGS ->
          note(activity, Field.TAGS, tags(activity.removed()), tags(activity.added()));
      case Activity.PROJECT ->
          note(activity, Field.PRODUCT, project(activity.removed()), project(activity.added()));
      case Activity.LINKS -> playLink(activity);
      default -> {}
    }
  }

  private void playField(Activity activity) {
    Field role = roleOf(activity).orElse(Field.OTHER);
    if (role == Field.OTHER) {
      note(activity, role, first(byName(activity.removed())), first(byName(activity.added())));
      return;
    }
    String before = first(valuesOf(role));
    replace(role, activity.removed(), activity.added());
    if (role != Field.RESOLUTION) {
      note(activity, role, before, first(valuesOf(role)));
    }
    if (role == Field.STATUS || role == Field.RESOLUTION) {
      resolve(activity);
    }
  }

  /** Activities name a link's type in the reader's language, so it is known by the other issue. */
  private void playLink(Activity activity) {
    if (!linked
        && original.isPresent()
        && activity.added().stream()
            .anyMatch(one -> one.text("id").equals(original.get().text("id")))) {
      linked = true;
      resolve(activity);
      note(activity, Field.DUPLICATE_OF, "", Values.id(original.get()));
    }
  }

  private void resolve(Activity activity) {
    String before = resolution;
    resolution = resolutionNow();
    if (!resolution.equals(before)) {
      note(activity, Field.RESOLUTION, before, resolution);
    }
  }

  private String resolutionNow() {
    SortedMap<String, Json> states = valuesOf(Field.STATUS);
    if (states.isEmpty() || !states.values().stream().allMatch(state -> state.flag("isResolved"))) {
      return "";
    }
    SortedMap<String, Json> said = valuesOf(Field.RESOLUTION);
    return issue
        .layout()
        .resolutions()
        .of(first(said.isEmpty() ? states : said), linked, resolution);
  }

  private void note(Activity activity, Field field, String from, String to) {
    changes.add(new Change(activity.time(), authors.of(activity), field, from, to));
  }

  /** An activity of a field with several values holds only those that went and came. */
  private void replace(Field role, List<Json> gone, List<Json> come) {
    boolean several = issue.layout().field(role).filter(ProjectField::several).isPresent();
    SortedMap<String, Json> next = new TreeMap<>(several ? valuesOf(role) : Map.of());
    next.keySet().removeAll(byName(gone).keySet());
    next.putAll(byName(come));
    values.put(role, next);
  }

  private Optional<Field> roleOf(Activity activity) {
    return issue.layout().roles().entrySet().stream()
        .filter(role -> activity.changes(role.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private SortedMap<String, Json> valuesOf(Field role) {
    return values.getOrDefault(role, Collections.emptySortedMap());
  }

  private static SortedMap<String, Json> byName(List<Json> entities) {
    SortedMap<String, Json> byName = new TreeMap<>();
    entities.forEach(entity -> byName.put(Values.name(entity), entity));
    return byName;
  }

  private static String first(SortedMap<String, Json> byName) {
    return byName.isEmpty() ? "" : byName.firstKey();
  }

  private static String tags(List<Json> tags) {
    return byName(tags).keySet().stream()
        .map(name -> name.replace(',', ' '))
        .collect(Collectors.joining(", "));
  }

  private static String project(List<Json> keys) {
    return keys.stream().map(key -> key.object("project").text("name")).findFirst().orElse("");
  }
}
