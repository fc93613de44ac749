package usher.sandbox;

import static usher.sandbox.Shapes.array;
import static usher.sandbox.Shapes.object;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import usher.archive.BugFields;
import usher.archive.BugWriter;
import usher.json.Json;
import usher.report.Change;
import usher.report.Component;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;
import usher.report.Resolution;

/** Bugzilla's writes: all or nothing, with no guard against collisions or repeats. */
final class BugzillaUpdates {
  private static final int LONGEST_COMMENT = 65_535;
  private static final List<Field> UNCHECKED =
      List.of(
          Field.SUMMARY, Field.PRODUCT, Field.VERSION, Field.PLATFORM, Field.OS, Field.WHITEBOARD);
  private static final Set<String> CLOSED = Set.of("RESOLVED", "VERIFIED", "CLOSED");

  final Queue<Runnable> midWrite = new ArrayDeque<>();
  final Map<String, String> defaultWatchers = new HashMap<>();

  private final Map<String, Set<String>> commentTags = new HashMap<>();
  private final Site site;
  private final Records records;

  BugzillaUpdates(Site site, Records records) {
    this.site = site;
    this.records = records;
  }

  JsonObject update(BugzillaRequest call, String idInPath) {
    call.requireSignIn();
    Json body = call.body();
    String id = body.texts("ids").stream().findFirst().orElse(idInPath);
    Report loaded = call.bug(records, id);
    String comment = stored(body.object("comment").text("body"));
    Edit edit = edited(loaded, body);
    boolean setsFields =
        edit.changesTo(loaded, records.now(), call.user()).stream()
            .anyMatch(named -> named.change().field() != Field.WATCHERS);
    if (setsFields && !call.groups().contains(Site.EDITORS) && !call.owns(loaded)) {
      throw new BugzillaError(
          115, "Only the assignee, the reporter or a user with permission may change that field.");
    }
    if (!call.groups().containsAll(body.object("groups").texts("add"))) {
      throw new BugzillaError(120, "You may not restrict bugs to that group.");
    }
    if (!midWrite.isEmpty()) {
      midWrite.remove().run();
    }
    JsonObject changes = new JsonObject();
    for (Change change : records.save(id, call.user(), edit)) {
      changes.add(BugzillaBugs.fieldName(records, change), BugzillaBugs.values(change));
    }
    if (changes.has("dupe_of") && body.has("dupe_of")) {
      comment +=
          "\n\n*** This bug has been marked as a duplicate of bug %s ***"
              .formatted(body.text("dupe_of"));
    }
    if (!comment.isEmpty()) {
      records.comment(id, call.user(), comment, false);
    }
    JsonObject saved = BugzillaBugs.heading(loaded);
    saved.add("changes", changes);
    saved.addProperty("last_change_time", records.get(id).lastChanged().toString());
    return object("bugs", array(Stream.of(saved)));
  }

  JsonObject addComment(BugzillaRequest call, String id) {
    call.requireSignIn();
    call.bug(records, id);
    String text = stored(call.body().text("comment"));
    if (text.isEmpty()) {
      throw new BugzillaError(50, "The function requires a comment argument.");
    }
    return object("id", BugWriter.id(records.comment(id, call.user(), text, false).id()));
  }

  JsonElement tagComment(BugzillaRequest call, String commentId) {
    call.requireSignIn();
    Set<String> tags = commentTags.computeIfAbsent(commentId, none -> new TreeSet<>());
    apply(call.body(), tags, tag -> tag);
    return Json.array(tags);
  }

  private Edit edited(Report report, Json body) {
    Edit edit = new Edit(report);
    for (Field field : UNCHECKED) {
      if (body.keys().contains(BugFields.name(field))) {
        edit.set(field, body.text(BugFields.name(field)));
      }
    }
    if (body.keys().contains("summary") && body.text("summary").isBlank()) {
      throw new BugzillaError(107, "You must enter a summary for this bug.");
    }
    advance(edit, body);
    for (Field field : List.of(Field.SEVERITY, Field.PRIORITY)) {
      if (body.keys().contains(BugFields.name(field))) {
        edit.set(field, BugFields.value(field, legal(field, body.text(BugFields.name(field)))));
      }
    }
    if (body.keys().contains("component")) {
      move(edit, body.text("component"));
    }
    if (body.flag("reset_assigned_to")) {
      edit.set(
          Field.ASSIGNEE, site.defaultAssignee(edit.get(Field.PRODUCT), edit.get(Field.COMPONENT)));
    } else if (body.keys().contains("assigned_to")) {
      edit.set(Field.ASSIGNEE, login(body.text("assigned_to")));
    }
    apply(body.object("keywords"), edit.tags, tag -> legal(Field.TAGS, tag));
    apply(body.object("cc"), edit.watchers, this::login);
    apply(body.object("groups"), edit.audience, group -> group);
    for (Json flag : body.objects("flags")) {
      String asked = login(flag.text("requestee"));
      edit.watchers.add(asked);
      edit.others.add(
          Map.entry("flagtypes.name", flag.text("name") + flag.text("status") + "(" + asked + ")"));
    }
    return edit;
  }

  /** A closed bug has a resolution, and an open one has none. */
  private void advance(Edit edit, Json body) {
    if (body.has("dupe_of")) {
      edit.set(Field.STATUS, "RESOLVED");
      edit.set(Field.RESOLUTION, Resolution.DUPLICATE);
      edit.set(Field.DUPLICATE_OF, body.text("dupe_of"));
    }
    if (!body.has("status") && !body.has("resolution")) {
      return;
    }
    if (body.has("status")) {
      edit.set(Field.STATUS, legal(Field.STATUS, body.text("status")));
    }
    boolean closed = CLOSED.contains(edit.get(Field.STATUS).toUpperCase(Locale.ROOT));
    if (!closed && body.has("resolution")) {
      throw new BugzillaError(122, "You cannot set a resolution for open bugs.");
    }
    if (!closed || body.has("resolution")) {
      edit.set(Field.RESOLUTION, body.text("resolution"));
    }
    if (closed && edit.get(Field.RESOLUTION).isEmpty()) {
      throw new BugzillaError(121, "A valid resolution is required to close a bug.");
    }
    if (!Resolution.isDuplicate(edit.get(Field.RESOLUTION))) {
      edit.set(Field.DUPLICATE_OF, "");
    }
  }

  /** The assignee stays, whoever the new component's is. */
  private void move(Edit edit, String name) {
    Component component =
        site.component(edit.get(Field.PRODUCT), required(name))
            .orElseThrow(() -> BugzillaError.unknown("component", name));
    if (component.name().equals(edit.get(Field.COMPONENT))) {
      return;
    }
    if (!component.active()) {
      throw new BugzillaError(32000, "The component value '" + name + "' is not active.");
    }
    edit.set(Field.COMPONENT, component.name());
    edit.set(Field.WATCHERS, defaultWatchers.getOrDefault(component.name(), ""));
  }

  private String legal(Field field, String value) {
    return site.value(field, required(value))
        .orElseThrow(() -> BugzillaError.unknown(BugFields.name(field), value));
  }

  /** A disabled account is accepted. */
  private String login(String name) {
    return site.person(required(name))
        .map(Person::login)
        .orElseThrow(() -> BugzillaError.unknown("user", name));
  }

  private static String required(String value) {
    if (value.isBlank()) {
      throw new BugzillaError(50, "You must select or enter a value.");
    }
    return value;
  }

  private static void apply(Json edit, Set<String> list, UnaryOperator<String> checked) {
    edit.texts("remove").stream().map(checked).forEach(list::remove);
    edit.texts("add").stream().map(checked).forEach(list::add);
  }

  private static String stored(String comment) {
    String text = comment.stripTrailing().replaceAll("\r\n?", "\n");
    if (text.codePointCount(0, text.length()) > LONGEST_COMMENT) {
      throw new BugzillaError(114, "Comments cannot be longer than 65535 characters.");
    }
    return text;
  }
}
