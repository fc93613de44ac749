package usher.sandbox;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okio.ByteString;
import usher.json.Json;
import usher.report.Person;

/** Bugzilla's routes, and its way of signing in. */
final class BugzillaApi implements Server.Api {
  static final String BASE = "/bugzilla/";

  private static final int LONGEST_REQUEST_LINE = 8190;

  /** The handler gets the pattern's group, or the empty string. */
  private record Route(
      Pattern pattern, int status, BiFunction<BugzillaRequest, String, JsonElement> handler) {}

  final BugzillaUpdates updates;
  boolean rewrites = true;

  private final Site site;
  private final List<Route> routes;

  BugzillaApi(Site site, Records records) {
    this.site = site;
    BugzillaSettings settings = new BugzillaSettings(site, records);
    BugzillaBugs bugs = new BugzillaBugs(site, records);
    BugzillaSearch search = new BugzillaSearch(site, records);
    updates = new BugzillaUpdates(site, records);
    routes =
        List.of(
            route("GET /version", (call, none) -> settings.version()),
            route("GET /time", (call, none) -> settings.time()),
            route("GET /parameters", (call, none) -> settings.parameters(call)),
            route("GET /valid_login", (call, none) -> settings.validLogin(call)),
            route("GET /user", (call, none) -> settings.users(call)),
            route("GET /product", (call, none) -> settings.products(call)),
            route("GET /field/bug/(\\w+)/values", (call, field) -> settings.values(field)),
            route("GET /field/bug/(\\w+)", (call, field) -> settings.field(field)),
            route("GET /bug", (call, none) -> bugs.listing(call, search.find(call))),
            route("GET /bug/attachment/(\\d+)", bugs::uploads),
            route("GET /bug/([^/]+)/comment", bugs::comments),
            route("GET /bug/([^/]+)/attachment", bugs::attachments),
            route("GET /bug/([^/]+)/history", bugs::history),
            route("GET /bug/([^/]+)", bugs::get),
            route("PUT /bug/([^/]+)", updates::update),
            route("PUT /bug/comment/(\\d+)/tags", updates::tagComment),
            new Route(Pattern.compile("POST /bug/([^/]+)/comment"), 201, updates::addComment));
  }

  @Override
  public MockResponse answer(RecordedRequest request) {
    if (request.getRequestLine().length() > LONGEST_REQUEST_LINE) {
      return Server.page(414, "Request-URI Too Long");
    }
    synchronized (site) {
      String path = request.getUrl().encodedPath();
      String resource =
          path.replaceFirst("^" + BASE + (rewrites ? "rest(\\.cgi)?/" : "rest\\.cgi/"), "/");
      if (resource.equals(path)) {
        return Server.page(404, "Not Found");
      }
      if (header(request, "Accept").startsWith("text/html")) {
        return Server.page(200, "Bugzilla REST API");
      }
      try {
        return dispatch(request.getMethod() + " " + resource, request);
      } catch (BugzillaError e) {
        return Server.json(e.status(), e.body());
      } catch (JsonParseException e) {
        return internalError();
      }
    }
  }

  @Override
  public MockResponse internalError() {
    BugzillaError error = new BugzillaError(100500, "The request failed inside Bugzilla.");
    return Server.json(error.status(), error.body());
  }

  private MockResponse dispatch(String line, RecordedRequest request) {
    for (Route route : routes) {
      Matcher matcher = route.pattern().matcher(line);
      if (matcher.matches()) {
        Json body = bodyOf(request);
        BugzillaRequest stranger = new BugzillaRequest(request.getUrl(), body, "", Set.of());
        BugzillaRequest call = line.equals("GET /version") ? stranger : signIn(stranger);
        String subject = matcher.groupCount() > 0 ? matcher.group(1) : "";
        return Server.json(route.status(), route.handler().apply(call, subject));
      }
    }
    throw new BugzillaError(32614, "A REST API resource was not found for '" + line + "'.");
  }

  /** Only a parameter signs in. A key in a header is overlooked, and so is an empty one. */
  private BugzillaRequest signIn(BugzillaRequest stranger) {
    Optional<String> key =
        Stream.of("Bugzilla_api_key", "api_key")
            .flatMap(name -> Stream.of(stranger.first(name).orElse(""), stranger.body().text(name)))
            .filter(value -> !value.isEmpty())
            .findFirst();
    if (key.isEmpty()) {
      return stranger;
    }
    if (!site.accepts(key.get())) {
      throw new BugzillaError(306, "The API key you specified is invalid.");
    }
    if (site.person(Site.USHER).filter(Person::enabled).isEmpty()) {
      throw new BugzillaError(301, "The account is disabled.");
    }
    return new BugzillaRequest(stranger.url(), stranger.body(), Site.USHER, site.usherGroups);
  }

  private static Json bodyOf(RecordedRequest request) {
    ByteString body = request.getBody();
    if (body == null || request.getMethod().equals("GET")) {
      return new Json(new JsonObject());
    }
    if (!header(request, "Content-Type").startsWith("application/json")) {
      throw new JsonParseException("the body is not declared as JSON");
    }
    try {
      return Json.parse(body.utf8());
    } catch (JsonParseException e) {
      throw new BugzillaError(32000, "Could not parse the 'params' argument as valid JSON.");
    }
  }

  private static String header(RecordedRequest request, String name) {
    return Optional.ofNullable(request.getHeaders().get(name)).orElse("");
  }

  private static Route route(
      String line, BiFunction<BugzillaRequest, String, JsonElement> handler) {
    return new Route(Pattern.compile(line), 200, handler);
  }
}
