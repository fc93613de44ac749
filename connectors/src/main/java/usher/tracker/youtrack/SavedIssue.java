package usher.tracker.youtrack;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import usher.json.Json;
import usher.report.Field;
import usher.report.Report;
import usher.report.Resolution;

/** An issue from a file, with no server to ask for its history or its project's settings. */
public final class SavedIssue {
  private static final Options NONE = new Options(Map.of());
  private static final Pattern KIND = Pattern.compile("Enum|User|State|Owned|Version|Build");
  private static final String STOCK_REJECTIONS = "can.t reproduce|won.t fix|incomplete|obsolete";
  private static final long SECONDS_NOT_MILLISECONDS = 10_000_000_000L;

  private SavedIssue() {}

  /** Reads whichever attributes were asked for. Throws Gson's {@code JsonParseException}. */
  public static Report read(Json saved) {
    Json json = new Json(saved.require("idReadable").require("created").raw().deepCopy());
    for (String time : List.of("created", "updated")) {
      if (json.has(time) && json.number(time) < SECONDS_NOT_MILLISECONDS) {
        throw json.wrong(time, "in milliseconds since 1970");
      }
    }
    completeParts(json);
    List<ProjectField> fields = new ArrayList<>();
    json.objects("customFields").forEach(entry -> fields.add(fieldOf(entry)));
    String key = Values.id(json).replaceFirst("-\\d+$", "");
    Layout layout = Layout.of(new Project(key, key, key, "", false), fields, NONE);
    Issue issue = new Issue(json, List.of(), layout);
    Report report = new IssueReader("", NONE).read(issue);

    Optional<String> original = issue.original(NONE).map(Values::id);
    String resolution = resolution(issue, original.isPresent());
    return report.toBuilder()
        .history(null)
        .set(Field.PRODUCT, report.get(Field.PRODUCT).isEmpty() ? key : report.get(Field.PRODUCT))
        .set(Field.RESOLUTION, resolution)
        .set(Field.DUPLICATE_OF, Resolution.isDuplicate(resolution) ? original.orElse("") : "")
        .build();
  }

  /** The resolution of a resolved issue, from its state and whether it duplicates another. */
  public static String resolution(String ending, boolean linked) {
    // With a second ending beside it, it is a fix only if its name says so.
    String resolution =
        Resolutions.among(List.of(ending, Resolution.DUPLICATE), NONE).of(ending, linked, "");
    return resolution.isEmpty() ? Resolutions.RESOLVED : resolution;
  }

  /** For a file that does not say which issues are resolved. */
  public static boolean soundsResolved(String state) {
    String resolution = resolution(state, false);
    return Resolution.isFixed(resolution)
        || Resolution.isDuplicate(resolution)
        || Values.lower(state).matches(STOCK_REJECTIONS);
  }

  private static String resolution(Issue issue, boolean linked) {
    Json state = issue.values(Field.STATUS).stream().findFirst().orElse(new Json(new JsonObject()));
    boolean resolved;
    if (state.has("isResolved")) {
      resolved = state.flag("isResolved");
    } else if (issue.json().keys().contains("resolved")) {
      resolved = issue.json().has("resolved");
    } else {
      resolved = soundsResolved(state.text("name"));
    }
    Json ending = issue.values(Field.RESOLUTION).stream().findFirst().orElse(state);
    return resolved ? resolution(ending.text("name"), linked) : "";
  }

  /** The connector asks for everything, and so takes an absent visibility for a hidden one. */
  private static void completeParts(Json issue) {
    JsonObject raw = issue.raw();
    if (!issue.has("updated")) {
      raw.add("updated", raw.get("created"));
    }
    if (!issue.has("customFields")) {
      // The web application's name for them.
      raw.add("customFields", raw.get("fields"));
    }
    assumeVisible(issue);
    for (String key : List.of("comments", "attachments")) {
      JsonArray dated = new JsonArray();
      for (Json part : issue.objects(key)) {
        assumeVisible(part);
        assumeVisible(part.object("comment"));
        if (part.has("created")) {
          dated.add(part.raw());
        }
      }
      raw.add(key, dated);
    }
  }

  private static void assumeVisible(Json owner) {
    if (!owner.keys().contains("visibility")) {
      owner.raw().add("visibility", Values.object("$type", "UnlimitedVisibility"));
    }
  }

  /** Every reply has a field's type in {@code $type}. Its name stands in for its id. */
  private static ProjectField fieldOf(Json entry) {
    String name =
        entry.has("name")
            ? entry.text("name")
            : entry.object("projectCustomField").object("field").text("name");
    entry.raw().add("projectCustomField", Values.object("id", name));
    Matcher type = KIND.matcher(entry.text("$type"));
    String kind = type.find() ? Values.lower(type.group()).replace("owned", "ownedField") : "";
    return new ProjectField(
        name, name, name, List.of(Values.lower(name)), kind, false, true, false, List.of(), "");
  }
}
