package usher.tracker.youtrack;

import com.google.gson.JsonPrimitive;
import java.time.Instant;
import java.util.List;
import usher.json.Json;

/** One entry of an issue's history. */
record Activity(Json json) {
  static final String CREATED = "IssueCreatedCategory";
  static final String FIELD = "CustomFieldCategory";
  static final String SUMMARY = "SummaryCategory";
  static final String DESCRIPTION = "DescriptionCategory";
  static final String TAGS = "TagsCategory";
  static final String LINKS = "LinksCategory";
  static final String PROJECT = "ProjectCategory";
  static final String COMMITS = "VcsChangeCategory";

  /** A name that YouTrack does not know gives no error, only nothing. */
  static final String CATEGORIES =
      String.join(",", CREATED, FIELD, SUMMARY, DESCRIPTION, TAGS, LINKS, PROJECT, COMMITS);

  private static final String VALUE =
      "($type,id,name,login,fullName,isResolved,numberInProject,project(name,shortName),"
          + "version,author($type,login,fullName))";

  static final String FIELDS =
      "id,timestamp,category(id),author(login,fullName),target(id,issue(id)),"
          + "field(customField(id)),added"
          + VALUE
          + ",removed"
          + VALUE;

  /** The issue's database id. */
  String issue() {
    Json target = json.object("target");
    return (target.has("issue") ? target.object("issue") : target).text("id");
  }

  String category() {
    return json.object("category").text("id");
  }

  boolean is(String category) {
    return category().equals(category);
  }

  boolean changes(ProjectField field) {
    return is(FIELD)
        && json.object("field").object("customField").text("id").equals(field.sharedId());
  }

  long millis() {
    return json.number("timestamp");
  }

  Instant time() {
    return Values.time(json, "timestamp");
  }

  String author() {
    return Values.login(json.object("author"));
  }

  List<Json> added() {
    return Values.entities(json, "added");
  }

  List<Json> removed() {
    return Values.entities(json, "removed");
  }

  /** The old or the new summary or description. */
  String text(String side) {
    return json.raw().get(side) instanceof JsonPrimitive text ? text.getAsString() : "";
  }
}
