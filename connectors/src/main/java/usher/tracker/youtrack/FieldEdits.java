package usher.tracker.youtrack;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.json.Json;
import usher.report.Field;
import usher.tracker.TrackerException;
import usher.tracker.TrackerException.Kind;
import usher.tracker.http.Call;

/** The body of a direct update. No value is ever read as a command, and each is checked first. */
record FieldEdits(Session session, Issue issue) {
  /** Empty if there is nothing to set. */
  JsonObject bodyOf(Map<Field, String> fields) {
    JsonObject body = new JsonObject();
    JsonArray entries = new JsonArray();
    fields.forEach(
        (role, value) -> {
          if (role == Field.SUMMARY) {
            body.addProperty("summary", value);
          } else if (role != Field.TAGS && !followsState(role, fields)) {
            entryFor(role, value).ifPresent(entries::add);
          }
        });
    if (!entries.isEmpty()) {
      body.add("customFields", entries);
    }
    return body;
  }

  private static boolean followsState(Field role, Map<Field, String> fields) {
    return role == Field.RESOLUTION && fields.containsKey(Field.STATUS);
  }

  private Optional<JsonObject> entryFor(Field role, String wanted) {
    Json entry =
        issue
            .layout()
            .entry(issue.json(), role)
            .orElseThrow(
                () ->
                    refused(
                        "Usher sees no field for the "
                            + Values.lower(role.name())
                            + ". Run `usher check`"));
    ProjectField field = issue.layout().field(role).orElseThrow();
    String value = wanted.isEmpty() && !field.canBeEmpty() ? field.initial() : wanted;
    List<String> present = issue.values(role).stream().map(Values::name).toList();
    if (present.size() > 1) {
      throw refused(
          field.name() + " has several values, which a write would replace. Set it by hand");
    }
    if (value.equalsIgnoreCase(String.join("", present))) {
      return Optional.empty();
    }
    // Any name or type but the issue's own, a translated name included, fails the request.
    JsonObject edit = Values.object("name", entry.text("name"));
    edit.addProperty("$type", entry.text("$type"));
    if (entry.text("$type").equals("StateMachineIssueCustomField")) {
      edit.add("event", Values.object("id", eventTo(entry, value)));
    } else {
      edit.add("value", valueOf(field, value));
    }
    return Optional.of(edit);
  }

  /** A value that is newer than Usher's list is left for YouTrack to judge. */
  private static JsonElement valueOf(ProjectField field, String value) {
    JsonArray values = new JsonArray();
    if (!value.isEmpty()) {
      String spelled = field.choice(value).map(ProjectField.Choice::name).orElse(value);
      values.add(Values.object(field.kind().equals("user") ? "login" : "name", spelled));
    }
    return field.several() ? values : values.isEmpty() ? JsonNull.INSTANCE : values.get(0);
  }

  /**
   * A state machine takes events. Only one that is named after the value is known to lead there.
   */
  private String eventTo(Json entry, String value) {
    Call call =
        Call.to("issues/" + issue.json().text("id") + "/customFields/" + entry.text("id"))
            .with("fields", "possibleEvents(id,presentation)");
    return session.get(call, field -> field.objects("possibleEvents")).stream()
        .filter(
            event ->
                value.equalsIgnoreCase(event.text("presentation"))
                    || value.equalsIgnoreCase(event.text("id")))
        .map(event -> event.text("id"))
        .findFirst()
        .orElseThrow(
            () ->
                refused(
                    "a state machine rules "
                        + entry.text("name")
                        + ", and has no step named "
                        + value
                        + ". Set it by hand"));
  }

  private TrackerException refused(String why) {
    return new TrackerException(Kind.REFUSED, "On " + issue.id() + ", " + why + ".");
  }
}
