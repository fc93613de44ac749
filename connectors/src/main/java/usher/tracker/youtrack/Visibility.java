package usher.tracker.youtrack;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import usher.json.Json;
import usher.tracker.TrackerException;
import usher.tracker.TrackerException.Kind;

/**
 * Who can see an issue, a comment or an attachment: anyone in any of its groups, and its users.
 *
 * @param audience the groups' names, and {@code user:} with each login; empty for no limit
 */
record Visibility(Set<String> audience, List<String> groupIds, List<String> userIds) {
  static final String FIELDS =
      "visibility($type,permittedGroups(id,name,allUsersGroup),permittedUsers(id,login))";

  /** Stands for a limit that Usher's account may not read. */
  private static final String UNKNOWN = "(unknown)";

  static Visibility of(Json owner) {
    Json visibility = owner.object("visibility");
    List<Json> groups = visibility.objects("permittedGroups");
    List<Json> users = visibility.objects("permittedUsers");
    if (visibility.text("$type").equals("UnlimitedVisibility")
        || groups.stream().anyMatch(group -> group.flag("allUsersGroup"))) {
      return new Visibility(Set.of(), List.of(), List.of());
    }
    Set<String> names = new TreeSet<>();
    groups.forEach(group -> names.add(group.text(group.has("name") ? "name" : "id")));
    users.forEach(user -> names.add("user:" + Values.login(user)));
    return new Visibility(names.isEmpty() ? Set.of(UNKNOWN) : names, idsOf(groups), idsOf(users));
  }

  static Visibility ofGroup(String id) {
    return new Visibility(Set.of(id), List.of(id), List.of());
  }

  boolean isLimited() {
    return !audience.isEmpty();
  }

  /** Whether it shuts out some who can see the issue. */
  boolean isNarrowerThan(Visibility issue) {
    return isLimited()
        && (!issue.isLimited()
            || audience.contains(UNKNOWN)
            || !audience.containsAll(issue.audience));
  }

  /** The same limit, for a new comment. */
  JsonObject toJson() {
    if (audience.contains(UNKNOWN) || groupIds.contains("")) {
      throw new TrackerException(
          Kind.REFUSED,
          "Usher cannot read which group its comment must be limited to. Give its account the"
              + " permission Read Group in the project.");
    }
    JsonObject limit = new JsonObject();
    limit.addProperty("$type", "LimitedVisibility");
    limit.add("permittedGroups", references(groupIds));
    limit.add("permittedUsers", references(userIds));
    return limit;
  }

  private static JsonArray references(List<String> ids) {
    JsonArray references = new JsonArray();
    ids.forEach(id -> references.add(Values.object("id", id)));
    return references;
  }

  private static List<String> idsOf(List<Json> entities) {
    return entities.stream().map(entity -> entity.text("id")).toList();
  }
}
