package usher.tracker.youtrack;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.json.Json;
import usher.report.Field;
import usher.report.SeverityScale;
import usher.tracker.Catalog;
import usher.tracker.http.Call;

/** Reads each project's fields, and keeps them until a catalog is asked for again. */
final class Layouts {
  private static final Logger LOG = LoggerFactory.getLogger(Layouts.class);

  private final Session session;
  private final Options options;
  private final Map<String, Layout> byProject = new ConcurrentHashMap<>();
  private final Set<String> told = ConcurrentHashMap.newKeySet();

  Layouts(Session session, Options options) {
    this.session = session;
    this.options = options;
  }

  Layout of(Project project) {
    Layout known = byProject.get(project.id());
    return known == null || known.roles().isEmpty() ? afresh(project) : known;
  }

  Collection<Layout> known() {
    return byProject.values();
  }

  Catalog catalog(List<Project> projects) {
    List<Layout> layouts = projects.stream().map(this::afresh).toList();
    doubts(layouts).stream().filter(told::add).forEach(LOG::warn);
    Optional<Layout> severities = usual(layouts, Field.SEVERITY);
    Optional<Layout> priorities = usual(layouts, Field.PRIORITY);
    return new Catalog(
        projects.stream().map(Project::name).toList(),
        layouts.stream().flatMap(layout -> layout.components().stream()).toList(),
        SeverityScale.ofOrdered(
            severities.map(layout -> layout.levels(Field.SEVERITY)).orElse(List.of()),
            severities.map(layout -> layout.initial(Field.SEVERITY)).orElse("")),
        priorities.map(layout -> layout.levels(Field.PRIORITY)).orElse(List.of()),
        priorities.map(layout -> layout.initial(Field.PRIORITY)).orElse(""));
  }

  /** What Usher could not work out of some projects, each with the remedy. */
  static List<String> doubts(List<Layout> layouts) {
    List<String> doubts = new ArrayList<>();
    layouts.forEach(layout -> doubts.addAll(layout.doubts()));
    List<String> unlike =
        byScale(layouts, Field.SEVERITY).stream()
            .map(same -> same.get(0).project().name())
            .toList();
    if (unlike.size() > 1) {
      doubts.add(
          String.join(" and ", unlike)
              + " differ in their severities or in the default one. Give each scale a project of its own in Usher.");
    }
    return doubts;
  }

  /** A sentence for each field that triage rests on and that some of the projects lack. */
  static List<String> missingFields(List<Layout> layouts) {
    List<String> missing = new ArrayList<>();
    for (Field role : List.of(Field.SEVERITY, Field.ASSIGNEE, Field.COMPONENT, Field.STATUS)) {
      List<String> lacking =
          layouts.stream()
              .filter(layout -> layout.field(role).isEmpty())
              .map(layout -> layout.project().name())
              .toList();
      if (!lacking.isEmpty()) {
        missing.add(
            "Usher finds no %s field in %s. If there is one, name it in the option `%s`, and let Usher's account read it."
                .formatted(
                    Values.lower(role.name()), String.join(", ", lacking), Options.naming(role)));
      }
    }
    return missing;
  }

  /** A catalog has one scale, so it is the one that most of its projects have. */
  private static Optional<Layout> usual(List<Layout> layouts, Field role) {
    return byScale(layouts, role).stream()
        .max(Comparator.comparingInt(List::size))
        .map(same -> same.get(0));
  }

  private static Collection<List<Layout>> byScale(List<Layout> layouts, Field role) {
    return layouts.stream()
        .filter(layout -> layout.field(role).isPresent())
        .collect(
            Collectors.groupingBy(
                layout -> Map.entry(layout.levels(role), layout.initial(role)),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  private Layout afresh(Project project) {
    List<ProjectField> fields =
        fieldsOf(project).stream()
            .sorted(Comparator.comparingLong(field -> field.number("ordinal")))
            .map(field -> ProjectField.of(field, valuesOf(field)))
            .toList();
    Layout layout = Layout.of(project, fields, options);
    byProject.put(project.id(), layout);
    return layout;
  }

  /** An account that may not read a project's settings gets an empty list, but its issues tell. */
  private Collection<Json> fieldsOf(Project project) {
    Call call =
        Call.to("admin/projects/" + project.id() + "/customFields")
            .with("fields", ProjectField.FIELDS)
            .with("$top", "-1");
    List<Json> listed = Session.ifVisible(() -> session.list(call)).orElse(List.of());
    if (!listed.isEmpty()) {
      return listed;
    }
    Map<String, Json> byId = new LinkedHashMap<>();
    project
        .someIssues(session, "customFields(projectCustomField(" + ProjectField.FIELDS + "))")
        .stream()
        .flatMap(issue -> issue.objects("customFields").stream())
        .map(entry -> entry.object("projectCustomField"))
        .forEach(field -> byId.putIfAbsent(field.text("id"), field));
    return byId.values();
  }

  /** A nested list may be cut at the usual length, or be withheld. Its own address then has it. */
  private List<Json> valuesOf(Json field) {
    Json bundle = field.object("bundle");
    String kind = ProjectField.kindOf(field);
    String part = kind.equals("user") ? "aggregatedUsers" : "values";
    List<Json> nested = bundle.objects(part);
    if (!bundle.has("id") || (bundle.has(part) && nested.size() != Session.USUAL_CAP)) {
      return nested;
    }
    Call call =
        Call.to(
                "admin/customFieldSettings/bundles/%s/%s/%s"
                    .formatted(kind, bundle.text("id"), part))
            .with("fields", ProjectField.valueFields(kind));
    return Session.ifVisible(() -> session.all(call)).filter(all -> !all.isEmpty()).orElse(nested);
  }
}
