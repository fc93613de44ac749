package usher.sandbox;

import com.google.gson.JsonElement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import usher.json.Json;
import usher.report.Field;
import usher.report.Report;

/** What each of YouTrack's addresses does. */
final class YouTrackRoutes {
  private final Map<Pattern, Function<YouTrackRequest, JsonElement>> routes = new LinkedHashMap<>();
  private final Site site;
  private final YouTrackSetup setup;
  private final YouTrackSettings settings;
  private final YouTrackIssues issues;

  YouTrackRoutes(Site site, Records records, YouTrackSetup setup) {
    this.site = site;
    this.setup = setup;
    settings = new YouTrackSettings(site, setup);
    issues = new YouTrackIssues(site, records, setup, settings);
    addSettings(records);
    addIssues(
        new YouTrackSearch(records, setup, settings, issues),
        new YouTrackActivities(setup, settings, issues));
    addUpdates(new YouTrackUpdates(site, records, setup, settings));
  }

  /**
   * @param line such as {@code GET issues/SHOP-1}
   */
  JsonElement answer(String line, HttpUrl url, Json body) {
    for (Map.Entry<Pattern, Function<YouTrackRequest, JsonElement>> route : routes.entrySet()) {
      Matcher path = route.getKey().matcher(line);
      if (path.matches()) {
        return route.getValue().apply(new YouTrackRequest(url, path, body, site.resultCap));
      }
    }
    throw new YouTrackError(404, "Not Found", "HTTP 404 Not Found");
  }

  private void addSettings(Records records) {
    on("GET users/me", call -> call.one(settings.account(Site.USHER)));
    on("GET users/#", call -> call.one(user(call.id(1))));
    on("GET permissions/cache", call -> call.many(settings.permissions().stream()));
    on(
        "GET tags",
        call ->
            call.many(
                site.values(Field.TAGS).stream()
                    .filter(tag -> Site.lower(tag).contains(Site.lower(call.parameter("query")))),
                settings::tag));
    on("GET admin/projects", call -> call.many(settings.products().stream(), settings::project));
    on(
        "GET admin/projects/#/customFields",
        call ->
            call.many(
                setup.fields.keySet().stream().filter(role -> !setup.settingsHidden),
                role -> settings.projectField(product(call.id(1)), role)));
    on(
        "GET admin/projects/#/issues",
        call -> {
          String product = product(call.id(1));
          return call.many(
              records.byId().values().stream()
                  .filter(one -> one.get(Field.PRODUCT).equals(product) && issues.isVisible(one)),
              issues::issue);
        });
    on(
        "GET admin/customFieldSettings/bundles/#/#/#",
        call -> call.many(bundle(call.id(2)).list(call.id(3)).stream()));
  }

  private void addIssues(YouTrackSearch search, YouTrackActivities activities) {
    BiFunction<YouTrackRequest, List<Report>, JsonElement> history =
        (call, reports) -> {
          List<String> categories = Report.entries(call.parameter("categories"));
          if (categories.isEmpty()) {
            throw YouTrackError.badRequest(
                "No requested categories specified as a filter parameter");
          }
          return call.one(
              activities.page(reports, categories, call.parameter("cursor"), call.top()));
        };
    on(
        "GET issues",
        call -> call.many(search.find(call.parameter("query")).stream(), issues::issue));
    on(
        "GET activitiesPage",
        call -> history.apply(call, search.find(call.parameter("issueQuery"))));
    on("GET issues/#", call -> call.one(issue(call)));
    on("GET issues/#/activitiesPage", call -> history.apply(call, List.of(issues.get(call.id(1)))));
    on("GET issues/#/#", call -> call.many(issue(call).list(call.id(2)).stream()));
    on(
        "GET issues/#/#/#",
        call -> call.one(withId(issue(call).list(call.id(2)).stream(), call.id(3))));
  }

  private void addUpdates(YouTrackUpdates updates) {
    on(
        "POST issues/#",
        call -> {
          updates.update(issues.get(call.id(1)), call.body());
          return call.one(issue(call));
        });
    on(
        "POST issues/#/comments",
        call -> call.one(updates.comment(issues.get(call.id(1)), call.body())));
    on(
        "POST issues/#/tags",
        call -> call.one(updates.tag(issues.get(call.id(1)), call.body().text("id"), true)));
    on(
        "DELETE issues/#/tags/#",
        call -> call.one(updates.tag(issues.get(call.id(1)), call.id(2), false)));
  }

  /** Each {@code #} stands for one segment of the path. */
  private void on(String line, Function<YouTrackRequest, JsonElement> handler) {
    routes.put(Pattern.compile(line.replace("#", "([^/]+)")), handler);
  }

  private Entity issue(YouTrackRequest call) {
    return issues.issue(issues.get(call.id(1)));
  }

  private Entity user(String login) {
    return site.person(login)
        .map(person -> settings.user(person.login()))
        .orElseThrow(() -> YouTrackError.notFound(login));
  }

  private String product(String id) {
    return settings.products().stream()
        .filter(name -> settings.project(name).id().equals(id))
        .findFirst()
        .orElseThrow(() -> YouTrackError.notFound(id));
  }

  private Entity bundle(String id) {
    return withId(
        settings.products().stream()
            .flatMap(
                product ->
                    setup.fields.keySet().stream().map(role -> settings.bundle(product, role))),
        id);
  }

  private static Entity withId(Stream<Entity> entities, String id) {
    return entities
        .filter(one -> one.id().equals(id))
        .findFirst()
        .orElseThrow(() -> YouTrackError.notFound(id));
  }
}
