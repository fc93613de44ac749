package usher.tracker.youtrack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.json.Json;
import usher.report.Component;
import usher.report.Field;
import usher.report.SeverityScale;

/**
 * What a project's fields mean.
 *
 * @param doubts a sentence for each thing that Usher could not work out, with the remedy
 */
record Layout(
    Project project, Map<Field, ProjectField> roles, Resolutions resolutions, List<String> doubts) {

  static Layout of(Project project, List<ProjectField> fields, Options options) {
    List<String> doubts = new ArrayList<>();
    Map<Field, ProjectField> roles = new Roles(project.name(), fields, options).assign(doubts::add);
    List<String> endings = new ArrayList<>();
    roles.forEach(
        (role, field) ->
            field.choices().stream()
                .filter(one -> role == Field.RESOLUTION || (role == Field.STATUS && one.resolved()))
                .forEach(one -> endings.add(one.name())));
    Resolutions resolutions = Resolutions.among(endings, options);
    if (!endings.isEmpty()
        && endings.stream().map(Values::lower).noneMatch(resolutions.fixed()::contains)) {
      doubts.add(
          "In %s, Usher cannot tell which of %s mean a fix. Name them in the option `%s`."
              .formatted(project.name(), String.join(", ", endings), Options.FIXED_STATES));
    }
    return new Layout(project, roles, resolutions, doubts);
  }

  Optional<ProjectField> field(Field role) {
    return Optional.ofNullable(roles.get(role));
  }

  /** An issue's entry for a role. A condition or a permission can hide it, which is not "empty". */
  Optional<Json> entry(Json issue, Field role) {
    return field(role)
        .flatMap(
            field ->
                issue.objects("customFields").stream()
                    .filter(one -> one.object("projectCustomField").text("id").equals(field.id()))
                    .findFirst());
  }

  /** The values of a scale, the highest first, whichever way the project lists them. */
  List<String> levels(Field role) {
    List<String> levels = new ArrayList<>(field(role).map(ProjectField::legal).orElse(List.of()));
    List<String> usual = SeverityScale.ofUnordered(levels, "").levels();
    if (usual.size() > 1
        && levels.indexOf(usual.get(0)) > levels.indexOf(usual.get(usual.size() - 1))) {
      Collections.reverse(levels);
    }
    return levels;
  }

  String initial(Field role) {
    return field(role).map(ProjectField::initial).orElse("");
  }

  /** A subsystem's owner is its default assignee, by a workflow that new projects get. */
  List<Component> components() {
    return field(Field.COMPONENT).stream()
        .flatMap(field -> field.choices().stream())
        .map(
            one ->
                new Component(
                    project.name(),
                    one.name(),
                    initial(Field.ASSIGNEE).isEmpty() ? one.owner() : initial(Field.ASSIGNEE),
                    !one.retired()))
        .toList();
  }

  Optional<ProjectField.Choice> assignee(String login) {
    return field(Field.ASSIGNEE).flatMap(field -> field.choice(login));
  }
}
