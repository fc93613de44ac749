package usher.check;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import usher.config.Names;
import usher.config.People;
import usher.config.ProjectConfig;
import usher.config.ScopedRules;
import usher.config.SeverityConfig;
import usher.config.Spelling;
import usher.report.Component;
import usher.report.Person;
import usher.report.ProjectProfile;
import usher.report.SeverityScale;
import usher.tracker.Catalog;
import usher.tracker.Tracker;

/** Holds each name in the configuration against the tracker's: a misspelt rule guards nothing. */
record NameCheck(ProjectConfig project, Tracker tracker, Consumer<Finding> tell) {
  void run() {
    Catalog catalog = tracker.catalog(project.query());
    ProjectProfile profile = project.profile(catalog, project.tracker().login());
    known("products", project.query().products(), "product that Usher can see", catalog.products());
    severities(catalog, profile.scale());
    components(catalog, profile);
    people();
  }

  private void severities(Catalog catalog, SeverityScale scale) {
    tell.accept(
        scale.levels().isEmpty()
            ? Finding.note("The tracker has no severity levels, so Usher cannot rate reports.")
            : Finding.ok(
                "Severities: %s. The ordinary one is %s, and the default is %s."
                    .formatted(
                        String.join(", ", scale.levels()),
                        scale.middle(),
                        scale.initial().isEmpty() ? "none" : scale.initial())));
    SeverityConfig severity = project.severity();
    List<String> legal = catalog.severities().values();
    known("severity.levels", severity.levels(), "severity", legal);
    known("severity.middle", severity.middle().stream().toList(), "level", scale.levels());
    List<String> initial =
        severity.initial().filter(value -> !SeverityScale.isUnset(value)).stream().toList();
    known("severity.default", initial, "severity", legal);
    known("priorities", severity.priorities().keySet(), "severity", legal);
    known("priorities", severity.priorities().values(), "priority", catalog.priorities());
  }

  private void components(Catalog catalog, ProjectProfile profile) {
    List<String> names = catalog.components().stream().map(Component::name).distinct().toList();
    tell.accept(
        profile.catchAllComponents().isEmpty()
            ? Finding.note(
                "None of the %d components is in `catch_all_components`, so Usher moves no report."
                    .formatted(names.size()))
            : Finding.ok(
                "%d components. Usher may move a report out of: %s."
                    .formatted(
                        names.size(),
                        String.join(", ", new TreeSet<>(profile.catchAllComponents())))));
    if (!project.catchAllComponents().equals(ProjectConfig.USUAL_CATCH_ALLS)) {
      known("catch_all_components", project.catchAllComponents().patterns(), "component", names);
    }
    for (ScopedRules rule : project.rules()) {
      rule.mark()
          .flatMap(mark -> tracker.objectionToMark(mark.field(), mark.text()))
          .ifPresent(why -> tell.accept(Finding.problem("The `mark` would be refused. " + why)));
      known("rules", rule.products().patterns(), "product in this project", catalog.products());
      known("rules", rule.components().patterns(), "component", names);
      known("leave_alone", rule.leaveAlone().components().patterns(), "component", names);
    }
  }

  private void people() {
    List<String> logins =
        Stream.of(
                project.rules().stream().flatMap(NameCheck::logins),
                project.inboxes().stream(),
                project.identities().values().stream())
            .flatMap(names -> names)
            .filter(login -> !login.contains("*"))
            .distinct()
            .sorted()
            .toList();
    Map<String, Person> found = logins.isEmpty() ? Map.of() : tracker.people(logins);
    for (String login : logins) {
      if (!found.containsKey(login)) {
        tell.accept(
            Finding.problem(
                "The tracker has no account `" + login + "`. Correct or remove that login."));
      }
    }
  }

  private static Stream<String> logins(ScopedRules rule) {
    People people = rule.people();
    return Stream.of(
            people.excluded().patterns().stream(),
            people.away().stream().map(People.Absence::login),
            people.caps().stream().flatMap(cap -> cap.who().patterns().stream()),
            rule.leaveAlone().reporters().patterns().stream())
        .flatMap(names -> names);
  }

  private void known(String key, Collection<String> patterns, String kind, List<String> legal) {
    for (String pattern : new TreeSet<>(patterns)) {
      if (!pattern.equals("*") && legal.stream().noneMatch(new Names(List.of(pattern))::matches)) {
        tell.accept(
            Finding.problem(
                "`%s` in `%s` is no %s%s"
                    .formatted(pattern, key, kind, Spelling.hint(pattern, legal))));
      }
    }
  }
}
