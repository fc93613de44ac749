package usher.tracker.youtrack;

import java.util.List;
import java.util.Optional;
import usher.json.Json;
import usher.report.Field;

/**
 * An issue with all its parts.
 *
 * @param activities oldest first
 */
record Issue(Json json, List<Activity> activities, Layout layout) {
  String id() {
    return Values.id(json);
  }

  Visibility visibility() {
    return Visibility.of(json);
  }

  List<Activity> activities(String category) {
    return activities.stream().filter(activity -> activity.is(category)).toList();
  }

  /** Empty also where the project lacks the field, or hides it. */
  List<Json> values(Field role) {
    return layout.entry(json, role).map(entry -> Values.entities(entry, "value")).orElse(List.of());
  }

  /** The issue that this one duplicates. Link types have other ids on each server. */
  Optional<Json> original(Options options) {
    return json.objects("links").stream()
        .filter(link -> link.text("direction").equals("INWARD"))
        .filter(link -> isDuplicateLink(link.object("linkType"), options))
        .flatMap(link -> link.objects("issues").stream())
        .filter(other -> other.has("idReadable"))
        .findFirst();
  }

  private static boolean isDuplicateLink(Json type, Options options) {
    return options.has(Options.DUPLICATE_LINK, type.text("name"))
        || type.text("name").equalsIgnoreCase("Duplicate")
        || type.text("targetToSource").equalsIgnoreCase("duplicates");
  }
}
