package usher.tracker.youtrack;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import usher.json.Json;
import usher.report.Field;
import usher.tracker.http.Call;

/**
 * What Usher's account may do. The list is not in YouTrack's reference, though its own apps read
 * it. It is believed only if it holds the one permission that Usher plainly has.
 */
record Permissions(List<Json> grants) {
  private enum Need {
    UPDATE(".*\\.UPDATE_ISSUE", "Update Issue", "may not set fields"),
    COMMENT(".*\\.CREATE_COMMENT", "Create Issue Comment", "may not comment"),
    PEOPLE("(?i).*(user-read|READ_USER).*", "Read User Basic", "sees only anonymized people"),
    PRIVATE(
        ".*\\.PRIVATE_UPDATE_ISSUE", "Update Issue Private Fields", "may not set private fields");

    private final String keys;
    private final String title;
    private final String without;

    Need(String keys, String title, String without) {
      this.keys = keys;
      this.title = title;
      this.without = without;
    }

    String sentence(String where) {
      return "Usher's account %s%s. Give it a role with the permission %s."
          .formatted(without, where, title);
    }
  }

  private static final Set<Field> WRITTEN = Set.of(Field.SEVERITY, Field.ASSIGNEE, Field.COMPONENT);

  static Permissions read(Session session) {
    Call call = Call.to("permissions/cache").with("fields", "global,permission(key),projects(id)");
    return new Permissions(Session.ifVisible(() -> session.list(call)).orElse(List.of()));
  }

  List<String> missingEverywhere() {
    return Stream.of(Need.UPDATE, Need.COMMENT, Need.PEOPLE)
        .filter(need -> lacks(need, grant -> true))
        .map(need -> need.sentence(""))
        .toList();
  }

  /** Those that {@link #missingEverywhere} does not tell of. */
  List<String> missingIn(List<Layout> layouts) {
    List<String> missing = new ArrayList<>();
    for (Need need : List.of(Need.UPDATE, Need.COMMENT, Need.PRIVATE)) {
      String projects =
          layouts.stream()
              .filter(
                  layout ->
                      need == Need.PRIVATE
                          ? writesPrivateField(layout)
                          : !lacks(need, grant -> true))
              .map(Layout::project)
              .filter(project -> lacks(need, grant -> covers(grant, project)))
              .map(Project::name)
              .collect(Collectors.joining(", "));
      if (!projects.isEmpty()) {
        missing.add(need.sentence(" in " + projects));
      }
    }
    return missing;
  }

  private boolean lacks(Need need, Predicate<Json> counts) {
    return withKey(".*\\.READ_ISSUE").findAny().isPresent() && withKey(need.keys).noneMatch(counts);
  }

  private Stream<Json> withKey(String keys) {
    return grants.stream().filter(grant -> grant.object("permission").text("key").matches(keys));
  }

  /** A grant that does not say where it holds is not held against any project. */
  private static boolean covers(Json grant, Project project) {
    return !grant.has("global")
        || grant.flag("global")
        || grant.objects("projects").stream().anyMatch(one -> one.text("id").equals(project.id()));
  }

  private static boolean writesPrivateField(Layout layout) {
    return WRITTEN.stream()
        .flatMap(role -> layout.field(role).stream())
        .anyMatch(ProjectField::isPrivate);
  }
}
