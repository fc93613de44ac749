package usher.tracker.bugzilla;

import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import okhttp3.HttpUrl;
import okhttp3.Request;
import usher.archive.BugFields;
import usher.json.Json;
import usher.report.Field;
import usher.report.Report;
import usher.sandbox.Desk;
import usher.tracker.Connection;
import usher.tracker.http.ApiKey;
import usher.tracker.http.Call;
import usher.tracker.http.Http;
import usher.tracker.http.Limits;

/** A person's deeds on a real stock Bugzilla, done with the one account that the test has. */
final class LiveDesk implements Desk {
  private final Connection connection;
  private final Set<String> filed = new HashSet<>();

  LiveDesk(Connection connection) {
    this.connection = connection;
  }

  @Override
  public String file(Report draft) {
    String product = draft.get(Field.PRODUCT);
    String version =
        send("GET", Call.to("product").with("names", product), Map.of())
            .objects("products")
            .get(0)
            .objects("versions")
            .get(0)
            .text("name");
    Map<String, String> bug =
        Map.of(
            "product",
            product,
            "component",
            draft.get(Field.COMPONENT),
            "summary",
            draft.summary(),
            "description",
            draft.description(),
            "version",
            version,
            "op_sys",
            "All",
            "platform",
            "All");
    String id = send("POST", Call.to("bug"), bug).text("id");
    filed.add(id);
    return id;
  }

  @Override
  public void change(String id, String who, Field field, String value) {
    send("PUT", own(id, ""), Map.of(BugFields.name(field), value));
  }

  @Override
  public void comment(String id, String who, String text) {
    send("POST", own(id, "/comment"), Map.of("comment", text));
  }

  @Override
  public void attach(String id, String who, String name, String contentType, byte[] content) {
    String data = Base64.getEncoder().encodeToString(content);
    send(
        "POST",
        own(id, "/attachment"),
        Map.of("file_name", name, "summary", name, "content_type", contentType, "data", data));
  }

  private Call own(String id, String part) {
    if (!filed.contains(id)) {
      throw new IllegalArgumentException("The test did not file bug " + id + ".");
    }
    return Call.to("bug/" + id + part);
  }

  private Json send(String method, Call call, Map<String, String> values) {
    ApiKey key = ApiKey.from(connection.key());
    HttpUrl root = HttpUrl.get(connection.url()).newBuilder().addPathSegment("rest.cgi").build();
    JsonObject body = new JsonObject();
    values.forEach(body::addProperty);
    Request.Builder request =
        new Request.Builder()
            .url(call.with("Bugzilla_api_key", key.secret()).under(root))
            .method(method, method.equals("GET") ? null : Http.body(body));
    try (Http http = new Http(connection, Limits.USUAL)) {
      return Replies.accepted(http.send(request, key), true, key);
    }
  }
}
