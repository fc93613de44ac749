package usher.sandbox;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.Consumer;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okio.Buffer;
import okio.ByteString;
import org.jspecify.annotations.Nullable;
import usher.json.Json;
import usher.report.Person;

/** YouTrack's side of HTTP: its prefix, its tokens, its clock and its files. */
final class YouTrackApi implements Server.Api {
  static final String BASE = "/youtrack/";

  /** Hears of each request. */
  volatile Consumer<RecordedRequest> listener = request -> {};

  private final Site site;
  private final Records records;
  private final YouTrackSetup setup;
  private final YouTrackRoutes routes;

  YouTrackApi(Site site, Records records, YouTrackSetup setup) {
    this.site = site;
    this.records = records;
    this.setup = setup;
    routes = new YouTrackRoutes(site, records, setup);
  }

  @Override
  public MockResponse answer(RecordedRequest request) {
    listener.accept(request);
    if (!request.getUrl().encodedPath().startsWith(BASE + "api/")) {
      // The web application takes every other address for one of its pages.
      return Server.page(200, "YouTrack");
    }
    synchronized (site) {
      try {
        signIn(request.getHeaders().get("Authorization"));
        return dispatch(request);
      } catch (YouTrackError e) {
        return json(e.status, e.body());
      } catch (JsonParseException e) {
        return json(400, YouTrackError.badRequest(String.valueOf(e.getMessage())).body());
      }
    }
  }

  /** YouTrack's own errors are refusals. A failure that leaves doubt comes from its web server. */
  @Override
  public MockResponse internalError() {
    return Server.page(500, "Server Error");
  }

  private MockResponse dispatch(RecordedRequest request) {
    List<String> segments = request.getUrl().pathSegments();
    String path = String.join("/", segments.subList(2, segments.size()));
    if (path.startsWith("files/7-")) {
      return file(path.substring("files/7-".length()), request.getTarget());
    }
    if (!request.getMethod().equals("GET") && !setup.midWrite.isEmpty()) {
      setup.midWrite.remove().run();
    }
    ByteString body = request.getBody();
    Json json = Json.parse(body == null || body.size() == 0 ? "{}" : body.utf8());
    return json(200, routes.answer(request.getMethod() + " " + path, request.getUrl(), json));
  }

  private MockResponse file(String id, String target) {
    Records.Upload upload =
        records
            .upload(id)
            .filter(found -> target.equals(YouTrackIssues.addressOf(id)))
            .orElseThrow(() -> YouTrackError.notFound(id));
    return new MockResponse.Builder().body(new Buffer().write(upload.content())).build();
  }

  private void signIn(@Nullable String header) {
    if (header == null) {
      throw new YouTrackError(401, "Unauthorized", "You are not logged in.");
    }
    if (!header.startsWith("Bearer ")
        || !site.accepts(header.substring("Bearer ".length()))
        || site.person(Site.USHER).filter(Person::enabled).isEmpty()) {
      throw new YouTrackError(401, "Unauthorized", "Invalid token");
    }
  }

  private MockResponse json(int status, JsonElement body) {
    String now =
        DateTimeFormatter.RFC_1123_DATE_TIME.format(records.now().atOffset(ZoneOffset.UTC));
    return Server.json(status, body).newBuilder().setHeader("Date", now).build();
  }
}
