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

  /** A catalog has one scale, so it is the one that most of its projects have. */
  private Optional<Layout> usual(List<Layout> layouts, Field role) {
    Map<List<Object>, List<Layout>> byScale = new LinkedHashMap<>();
    for (Layout layout : layouts) {
      if (layout.field(role).isPresent()) {
        byScale
            .computeIfAbsent(
                List.of(layout.levels(role), layout.initial(role)), s -> new ArrayList<>())
            .add(layout);
      }
    }
    if (byScale.size() > 1) {
      tell(
          "%s differ in their levels or default of %s. Give each a project of its own in Usher."
              .formatted(
                  byScale.values().stream()
                      .map(same -> same.get(0).project().name())
                      .collect(Collectors.joining(" and ")),
                  Values.lower(role.name())));
    }
    return byScale.values().stream().max(Comparator.comparingInt(List::size)).map(l -> l.get(0));
  }

  private Layout afresh(Project project) {
    List<ProjectField> fields =
        fieldsOf(project).stream()
            .sorted(Comparator.comparingLong(field -> field.number("ordinal")))
            .map(field -> ProjectField.of(field, valuesOf(field)))
            .toList();
    Layout layout = Layout.of(project, fields, options);
    layout.doubts().forEach(this::tell);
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

  private void tell(String doubt) {
    if (told.add(doubt)) {
      LOG.warn(doubt);
    }
  }
}
