package usher.tracker.youtrack;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.report.Person;
import usher.tracker.http.Call;

/** Usher's own permissions, and other people's accounts. */
record Accounts(Session session, Layouts layouts) {
  private record Need(String keys, String name, String without) {}

  private static final String READ_ISSUE = ".*\\.READ_ISSUE";
  private static final List<Need> NEEDS =
      List.of(
          new Need(".*\\.UPDATE_ISSUE", "Update Issue", "may not set fields"),
          new Need(".*\\.CREATE_COMMENT", "Create Issue Comment", "may not comment"),
          new Need(
              "(?i).*(user-read|READ_USER).*", "Read User Basic", "sees only anonymized people"));

  /**
   * Those that it has in no project. The list is not in YouTrack's reference, though its own apps
   * read it. It is believed only if it holds the one permission that Usher plainly has.
   */
  List<String> missingPermissions(String login) {
    Call call = Call.to("permissions/cache").with("fields", "permission(key)");
    List<String> held =
        Session.ifVisible(() -> session.list(call)).orElse(List.of()).stream()
            .map(grant -> grant.object("permission").text("key"))
            .toList();
    if (held.stream().noneMatch(key -> key.matches(READ_ISSUE))) {
      return List.of();
    }
    return NEEDS.stream()
        .filter(need -> held.stream().noneMatch(key -> key.matches(need.keys())))
        .map(
            need ->
                "%s %s. Give it a role with the permission %s."
                    .formatted(login, need.without(), need.name()))
        .toList();
  }

  Map<String, Person> people(Collection<String> logins) {
    Map<String, Person> people = new LinkedHashMap<>();
    for (String login : new LinkedHashSet<>(logins)) {
      profile(login)
          .or(() -> layouts.known().stream().flatMap(l -> l.assignee(login).stream()).findFirst())
          .ifPresent(
              user ->
                  people.put(
                      login, new Person(Values.lower(login), user.fullName(), !user.retired())));
    }
    return people;
  }

  /** The path also takes {@code me} and ids, so the answer must be of that very login. */
  private Optional<ProjectField.Choice> profile(String login) {
    if (login.matches("\\.*|(?s).*[/\\\\].*")) {
      return Optional.empty();
    }
    Call call = Call.to("users/" + login).with("fields", ProjectField.USER);
    return Session.ifVisible(() -> session.get(call, ProjectField.Choice::of))
        .filter(user -> user.name().equalsIgnoreCase(login));
  }
}
