package usher.archive;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import usher.json.Json;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;

/** Writes a report as a Bugzilla bug, from which {@link BugReader} makes an equal report. */
public final class BugWriter {
  private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,14}");

  private BugWriter() {}

  /** A line of a history file, without its line break. Equal reports give equal lines. */
  public static String toLine(Report report) {
    JsonObject bug = fields(report);
    JsonArray comments = new JsonArray();
    if (!report.description().isEmpty()) {
      JsonObject description = item(report.filed(), report.reporter());
      description.addProperty("count", 0);
      description.addProperty("text", report.description());
      comments.add(description);
    }
    for (int i = 0; i < report.comments().size(); i++) {
      comments.add(comment(report.comments().get(i), i + 1));
    }
    bug.add("comments", comments);
    JsonArray attachments = new JsonArray();
    report.attachments().forEach(file -> attachments.add(attachment(file)));
    bug.add("attachments", attachments);
    if (report.history() != null) {
      bug.add("history", history(report.changes()));
    }
    if (!report.realNames().isEmpty()) {
      JsonArray people = new JsonArray();
      new TreeMap<>(report.realNames()).forEach((login, name) -> people.add(person(login, name)));
      bug.add("people_detail", people);
    }
    return bug.toString();
  }

  /** The bug without its comments, attachments and history. Unset fields are left out. */
  public static JsonObject fields(Report report) {
    JsonObject bug = new JsonObject();
    bug.add("id", id(report.id()));
    bug.add("alias", Json.array(report.aliases()));
    bug.addProperty("creation_time", report.filed().toString());
    bug.addProperty("last_change_time", report.lastChanged().toString());
    bug.addProperty("creator", report.reporter());
    bug.add("groups", Json.array(new TreeSet<>(report.audience())));
    report
        .fields()
        .forEach(
            (field, value) ->
                bug.add(
                    BugFields.name(field),
                    switch (field) {
                      case TAGS -> Json.array(Report.entries(value));
                      case DUPLICATE_OF -> id(value);
                      default -> new JsonPrimitive(value);
                    }));
    return bug;
  }

  public static JsonObject comment(Comment comment, int count) {
    JsonObject json = item(comment.time(), comment.author());
    json.add("id", id(comment.id()));
    json.addProperty("count", count);
    json.addProperty("is_private", comment.restricted());
    json.addProperty("text", comment.text());
    return json;
  }

  public static JsonObject attachment(Attachment file) {
    JsonObject json = item(file.time(), file.author());
    json.add("id", id(file.id()));
    json.addProperty("file_name", file.name());
    json.addProperty("content_type", file.contentType());
    json.addProperty("size", file.size());
    json.addProperty("is_patch", file.patch() ? 1 : 0);
    json.addProperty("is_private", file.restricted() ? 1 : 0);
    if (!file.text().isEmpty()) {
      // Not `data`: what was read of a log may be less than was uploaded.
      json.addProperty("text", file.text());
    }
    return json;
  }

  /** The changes, with those of one author and one instant as one entry. */
  public static JsonArray history(List<Change> changes) {
    JsonArray entries = new JsonArray();
    JsonArray together = new JsonArray();
    Change last = null;
    for (Change change : changes) {
      if (last == null
          || !last.time().equals(change.time())
          || !last.author().equals(change.author())) {
        together = new JsonArray();
        JsonObject entry = new JsonObject();
        entry.addProperty("when", change.time().toString());
        entry.addProperty("who", change.author());
        entry.add("changes", together);
        entries.add(entry);
      }
      together.add(change(change.field(), change.from(), change.to()));
      last = change;
    }
    return entries;
  }

  public static JsonObject person(String login, String realName) {
    JsonObject person = new JsonObject();
    person.addProperty("name", login);
    person.addProperty("real_name", realName);
    return person;
  }

  /** A number, as Bugzilla's ids are; another tracker's id stays text. */
  public static JsonPrimitive id(String id) {
    return NUMBER.matcher(id).matches()
        ? new JsonPrimitive(Long.parseLong(id))
        : new JsonPrimitive(id);
  }

  private static JsonObject change(Field field, String removed, String added) {
    JsonObject change = new JsonObject();
    change.addProperty("field_name", BugFields.name(field));
    change.addProperty("removed", removed);
    change.addProperty("added", added);
    return change;
  }

  private static JsonObject item(Instant time, String author) {
    JsonObject item = new JsonObject();
    item.addProperty("creation_time", time.toString());
    item.addProperty("creator", author);
    return item;
  }
}
