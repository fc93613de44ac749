package usher.tracker.youtrack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import okhttp3.MediaType;
import okhttp3.MultipartBody;
import okhttp3.Request;
import okhttp3.RequestBody;
import usher.json.Json;
import usher.report.Field;
import usher.report.Report;
import usher.sandbox.Desk;
import usher.tracker.Connection;
import usher.tracker.Query;
import usher.tracker.Tracker;
import usher.tracker.Update;
import usher.tracker.http.ApiKey;
import usher.tracker.http.Call;
import usher.tracker.http.Http;
import usher.tracker.http.Limits;
import usher.tracker.http.Reply;

/** A person's deeds on a real YouTrack, done with the one account that the test has. */
final class LiveDesk implements Desk {
  private final Connection connection;
  private final Set<String> filed = new HashSet<>();

  LiveDesk(Connection connection) {
    this.connection = connection;
  }

  /** The subsystem is left unset, as its field's name is the connector's to find. */
  @Override
  public String file(Report draft) {
    JsonObject issue = Values.object("summary", draft.summary());
    issue.addProperty("description", draft.description());
    try (Session session = new Session(connection)) {
      Project project =
          new Projects(session).of(new Query(List.of(draft.get(Field.PRODUCT)))).get(0);
      issue.add("project", Values.object("id", project.id()));
    }
    String id =
        Values.id(
            Json.parse(post(Call.to("issues").with("fields", "idReadable"), Http.body(issue))));
    filed.add(id);
    return id;
  }

  @Override
  public void change(String id, String who, Field field, String value) {
    try (Tracker tracker = new YouTrackTracker(connection)) {
      tracker.write(own(id), new Update(Map.of(field, value), ""));
    }
  }

  @Override
  public void comment(String id, String who, String text) {
    post(Call.to("issues/" + own(id) + "/comments"), Http.body(Values.object("text", text)));
  }

  @Override
  public void attach(String id, String who, String name, String contentType, byte[] content) {
    post(
        Call.to("issues/" + own(id) + "/attachments"),
        new MultipartBody.Builder()
            .setType(MultipartBody.FORM)
            .addFormDataPart("file", name, RequestBody.create(content, MediaType.get(contentType)))
            .build());
  }

  private String own(String id) {
    if (!filed.contains(id)) {
      throw new IllegalArgumentException("The test did not file " + id + ".");
    }
    return id;
  }

  private String post(Call call, RequestBody body) {
    ApiKey key = ApiKey.from(connection.key());
    try (Session session = new Session(connection);
        Http http = new Http(connection, Limits.USUAL)) {
      Request.Builder request =
          session.request(call).header("Authorization", "Bearer " + key.secret());
      Reply reply = http.send(request.post(body), key, true);
      Replies.check(reply, true, key);
      return new String(reply.body(), UTF_8);
    }
  }
}
