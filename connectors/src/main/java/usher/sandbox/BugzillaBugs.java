package usher.sandbox;

import static usher.sandbox.Shapes.array;
import static usher.sandbox.Shapes.object;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import usher.archive.BugFields;
import usher.archive.BugWriter;
import usher.json.Json;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;

/** Bugzilla's answers about bugs, and their comments, attachments and history. */
final class BugzillaBugs {
  private static final Pattern UPLOAD_NOTE = Pattern.compile("Created attachment (\\d+)\n");

  private final Site site;
  private final Records records;

  BugzillaBugs(Site site, Records records) {
    this.site = site;
    this.records = records;
  }

  /** A value as Bugzilla writes it. */
  static String written(Field field, String value) {
    return value.isEmpty() && (field == Field.PRIORITY || field == Field.SEVERITY) ? "---" : value;
  }

  static JsonObject values(Change change) {
    JsonObject json = new JsonObject();
    json.addProperty("removed", written(change.field(), change.from()));
    json.addProperty("added", written(change.field(), change.to()));
    return json;
  }

  static String fieldName(Records records, Change change) {
    return change.field() == Field.OTHER
        ? records.otherName(change)
        : BugFields.name(change.field());
  }

  static JsonObject heading(Report report) {
    JsonObject json = object("id", BugWriter.id(report.id()));
    json.add("alias", Json.array(report.aliases()));
    return json;
  }

  JsonObject listing(BugzillaRequest call, List<Report> reports) {
    return object("bugs", array(reports.stream().map(report -> call.trimmed(bug(report)))));
  }

  JsonObject get(BugzillaRequest call, String id) {
    JsonObject reply = listing(call, batch(call, id));
    reply.add("faults", new JsonArray());
    return reply;
  }

  JsonObject comments(BugzillaRequest call, String id) {
    return byBug(call, id, "comments", report -> object("comments", commentsOf(call, report)));
  }

  JsonObject attachments(BugzillaRequest call, String id) {
    return byBug(
        call,
        id,
        "attachments",
        report ->
            array(
                report.attachments().stream()
                    .filter(file -> !file.restricted() || call.isInsider())
                    .flatMap(file -> records.upload(file.id()).stream())
                    .map(upload -> attachment(call, upload))));
  }

  JsonObject uploads(BugzillaRequest call, String id) {
    JsonObject files = new JsonObject();
    for (Records.Upload upload :
        Stream.concat(Stream.of(id), call.all("attachment_ids").stream())
            .flatMap(each -> records.upload(each).stream())
            .toList()) {
      call.bug(records, upload.reportId());
      if (upload.attachment().restricted() && !call.isInsider()) {
        throw new BugzillaError(304, "You are not authorized to access that attachment.");
      }
      files.add(upload.attachment().id(), attachment(call, upload));
    }
    JsonObject reply = object("attachments", files);
    reply.add("bugs", new JsonObject());
    return reply;
  }

  JsonObject history(BugzillaRequest call, String id) {
    return object("bugs", array(batch(call, id).stream().map(this::historyOf)));
  }

  /** One hidden or unknown bug fails the whole batch. */
  private List<Report> batch(BugzillaRequest call, String id) {
    return Stream.concat(Stream.of(id), call.all("ids").stream())
        .distinct()
        .map(each -> call.bug(records, each))
        .toList();
  }

  private JsonObject byBug(
      BugzillaRequest call, String id, String part, Function<Report, JsonElement> content) {
    JsonObject bugs = new JsonObject();
    batch(call, id).forEach(report -> bugs.add(report.id(), content.apply(report)));
    JsonObject reply = object("bugs", bugs);
    reply.add(part, new JsonObject());
    return reply;
  }

  private JsonObject bug(Report report) {
    JsonObject bug = BugWriter.fields(report);
    for (Field field : Field.values()) {
      String name = BugFields.name(field);
      switch (field) {
        case TYPE, OTHER -> bug.remove(name);
        case WATCHERS -> bug.add(name, Json.array(new Edit(report).watchers));
        case TAGS -> bug.asMap().putIfAbsent(name, new JsonArray());
        case DUPLICATE_OF -> bug.asMap().putIfAbsent(name, JsonNull.INSTANCE);
        default -> bug.addProperty(name, written(field, report.get(field)));
      }
    }
    bug.addProperty("is_open", report.isOpen());
    bug.add("creator_detail", detail(report.reporter()));
    bug.add("assigned_to_detail", detail(report.get(Field.ASSIGNEE)));
    return bug;
  }

  private JsonObject detail(String login) {
    JsonObject detail = BugWriter.person(login, site.person(login).map(Person::name).orElse(""));
    detail.addProperty("email", login);
    return detail;
  }

  private static JsonArray commentsOf(BugzillaRequest call, Report report) {
    JsonArray comments = new JsonArray();
    Comment description =
        new Comment("0", report.filed(), report.reporter(), report.description(), false);
    for (int count = 0; count <= report.comments().size(); count++) {
      Comment comment = count == 0 ? description : report.comments().get(count - 1);
      if (!comment.restricted() || call.isInsider()) {
        JsonObject json = BugWriter.comment(comment, count);
        Matcher note = UPLOAD_NOTE.matcher(comment.text());
        json.add("attachment_id", note.lookingAt() ? BugWriter.id(note.group(1)) : null);
        json.add("bug_id", BugWriter.id(report.id()));
        json.addProperty("time", comment.time().toString());
        comments.add(json);
      }
    }
    return comments;
  }

  private static JsonObject attachment(BugzillaRequest call, Records.Upload upload) {
    Attachment file = upload.attachment();
    JsonObject json = BugWriter.attachment(file);
    json.add("bug_id", BugWriter.id(upload.reportId()));
    json.addProperty("is_obsolete", 0);
    json.addProperty("data", Base64.getEncoder().encodeToString(upload.content()));
    return call.trimmed(json);
  }

  private JsonObject historyOf(Report report) {
    // Unlike a write's reply, the history leaves out which bug is duplicated.
    List<Change> changes =
        report.changes().stream().filter(change -> change.field() != Field.DUPLICATE_OF).toList();
    JsonArray entries = BugWriter.history(changes);
    Iterator<Change> each = changes.iterator();
    for (JsonElement entry : entries) {
      for (JsonElement written : entry.getAsJsonObject().getAsJsonArray("changes")) {
        Change change = each.next();
        written.getAsJsonObject().asMap().putAll(values(change).asMap());
        written.getAsJsonObject().addProperty("field_name", fieldName(records, change));
      }
    }
    JsonObject json = heading(report);
    json.add("history", entries);
    return json;
  }
}
