package usher.tracker.youtrack;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import usher.report.Field;
import usher.report.SeverityScale;

/**
 * Finds which of a project's fields is its severity, its assignee and so on. Every one of them can
 * be renamed, so a field's type and values count beside its name. Of two that fit equally, neither
 * is taken.
 */
record Roles(String project, List<ProjectField> fields, Options options) {
  /** In the order in which they choose. No field has two roles. */
  static final List<Field> ALL =
      List.of(
          Field.SEVERITY,
          Field.PRIORITY,
          Field.ASSIGNEE,
          Field.COMPONENT,
          Field.STATUS,
          Field.RESOLUTION,
          Field.TYPE,
          Field.VERSION,
          Field.PLATFORM,
          Field.OS);

  private static final Set<Field> VITAL =
      Set.of(Field.SEVERITY, Field.ASSIGNEE, Field.COMPONENT, Field.STATUS);

  /** Effort and risk run from high to low too, but have no such level. */
  private static final String GRAVE = "(?i)show-?stopper|blocker|critical|urgent|major|[ps][01]";

  private static final String OTHER_PEOPLE =
      ".*\\b(review|qa\\b|test|verif|approv|request|report|customer|manager|author|cc\\b|watch).*";
  private static final String LATER_VERSIONS = ".*(fix|sprint|plan|target|milestone|verif|avail).*";

  /** The doubts get a sentence for each role that the maintainers must name. */
  Map<Field, ProjectField> assign(Consumer<String> doubts) {
    Map<Field, ProjectField> roles = new EnumMap<>(Field.class);
    for (Field role : ALL) {
      named(role, doubts).ifPresent(field -> roles.put(role, field));
    }
    for (Field role : ALL) {
      if (options.list(Options.naming(role)).isEmpty()) {
        List<ProjectField> fitting = fitting(role, roles.values());
        if (fitting.size() == 1) {
          roles.put(role, fitting.get(0));
        } else if (fitting.size() > 1 && VITAL.contains(role)) {
          doubts.accept(
              "In %s, Usher cannot choose among the fields %s. Name one in the option `%s`."
                  .formatted(project, namesOf(fitting), Options.naming(role)));
        }
      }
    }
    return roles;
  }

  private Optional<ProjectField> named(Field role, Consumer<String> doubts) {
    String option = Options.naming(role);
    List<ProjectField> usable =
        fields.stream()
            .filter(
                field ->
                    field
                        .kind()
                        .matches(
                            role == Field.ASSIGNEE
                                ? "user"
                                : "enum|state|ownedField|version|build"))
            .toList();
    Optional<ProjectField> found =
        options.list(option).stream()
            .flatMap(name -> usable.stream().filter(f -> f.names().contains(Values.lower(name))))
            .findFirst();
    if (found.isEmpty() && !options.list(option).isEmpty() && !options.has(option, "none")) {
      doubts.accept(
          "%s has no field that the option `%s` names. Add one of these to it, or `none`: %s."
              .formatted(project, option, namesOf(usable)));
    }
    return found;
  }

  /** Those that pass the first test that any passes. */
  private List<ProjectField> fitting(Field role, Collection<ProjectField> taken) {
    return tests(role).stream()
        .map(test -> fields.stream().filter(test).filter(f -> !taken.contains(f)).toList())
        .filter(passed -> !passed.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<Predicate<ProjectField>> tests(Field role) {
    return switch (role) {
      case SEVERITY ->
          List.of(is("enum", "severity"), is("enum", "priority"), is("enum").and(Roles::isScale));
      case PRIORITY -> List.of(is("enum", "priority"));
      case ASSIGNEE ->
          List.of(
              is("user", "assignees?|assigned to|for"),
              is("user").and(field -> !field.isNamed(OTHER_PEOPLE)));
      case COMPONENT ->
          List.of(
              is("ownedField|enum", "subsystems?"),
              is("ownedField|enum", "components?"),
              is("ownedField"),
              is("enum", "modules?|areas?"));
      case STATUS -> List.of(is("state", "state"), is("state", "status|stage"), is("state"));
      case RESOLUTION -> List.of(is("enum|state", "resolution"));
      case TYPE -> List.of(is("enum", "type"), is("enum").and(f -> f.choice("Bug").isPresent()));
      case VERSION ->
          List.of(
              is("version", ".*affect.*"),
              is("version").and(field -> !field.isNamed(LATER_VERSIONS)));
      case PLATFORM -> List.of(is("enum", "platforms?|hardware"));
      case OS -> List.of(is("enum", "os|operating systems?"));
      default -> List.of();
    };
  }

  private static Predicate<ProjectField> is(String kinds) {
    return field -> field.kind().matches(kinds);
  }

  private static Predicate<ProjectField> is(String kinds, String names) {
    return is(kinds).and(field -> field.isNamed(names));
  }

  private static boolean isScale(ProjectField field) {
    List<String> levels = SeverityScale.ofUnordered(field.legal(), "").levels();
    return levels.size() >= 3 && levels.stream().anyMatch(level -> level.matches(GRAVE));
  }

  private static String namesOf(List<ProjectField> some) {
    return some.stream().map(ProjectField::name).collect(Collectors.joining(", "));
  }
}
