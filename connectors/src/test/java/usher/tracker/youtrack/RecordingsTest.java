package usher.tracker.youtrack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import usher.json.Json;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;
import usher.tracker.TrackerException.Kind;
import usher.tracker.http.ApiKey;
import usher.tracker.http.Reply;

/** Reads replies that real servers gave, where the shared folder has them. */
class RecordingsTest {
  private static final Path FOLDER = Path.of("../../shared/trackers/youtrack-responses");
  private static final Options NONE = new Options(Map.of());

  @BeforeEach
  void needTheRecordings() {
    assumeTrue(Files.isDirectory(FOLDER));
  }

  @Test
  void findsTheFieldsOfAProjectWithThreeUserFieldsAndAStage() throws IOException {
    Issue issue = issue(webIssue(), List.of());

    Report report = new IssueReader("usher", NONE).read(issue);

    assertThat(report.fields())
        .isEqualTo(
            Map.of(
                Field.SUMMARY,
                "[text replaced]",
                Field.PRODUCT,
                "Project 0-7",
                Field.SEVERITY,
                "Normal",
                Field.ASSIGNEE,
                "user4",
                Field.STATUS,
                "Need fix",
                Field.TYPE,
                "Task"));
    assertThat(report.id()).isEqualTo("P-3866");
    assertThat(report.audience()).isEmpty();
    assertThat(report.attachments())
        .extracting(Attachment::size, Attachment::restricted)
        .containsExactly(tuple(235_028L, false));
    assertThat(issue.layout().doubts()).isEmpty();
    assertThat(issue.layout().project())
        .isEqualTo(new Project("0-7", "Project 0-7", "P", "3-9", false));
  }

  @Test
  void rollsARealHistoryBack() throws IOException {
    List<Activity> activities =
        new ArrayList<>(list("activities-newest-first.json").stream().map(Activity::new).toList());
    Collections.reverse(activities);

    History history = new History(issue(webIssue(), activities), "usher", NONE);

    assertThat(history.changes())
        .extracting(Change::author, Change::field, Change::from, Change::to)
        .containsExactly(
            tuple("user3", Field.ASSIGNEE, "", "User 3"),
            tuple("user3", Field.STATUS, "Product in progress", "To do"),
            tuple("user3", Field.SEVERITY, "Normal", "Major"),
            tuple("user2", Field.TAGS, "IssueTag 6-375", ""),
            tuple("user1", Field.STATUS, "To do", "Need fix"));
  }

  @Test
  void passesOverBareValuesAndDeletedComments() throws IOException {
    Json json = Json.parse(Files.readString(FOLDER.resolve("sdk-issue.json")));
    json.raw()
        .add(
            "comments",
            JsonParser.parseString(Files.readString(FOLDER.resolve("sdk-comments.json"))));
    json.objects("customFields")
        .forEach(one -> one.object("projectCustomField").raw().addProperty("id", one.text("id")));
    json.objects("customFields")
        .forEach(
            one ->
                one.object("projectCustomField")
                    .object("field")
                    .raw()
                    .addProperty("name", one.text("name")));

    Report report = new IssueReader("usher", NONE).read(issue(json, List.of()));

    assertThat(report.fields())
        .containsEntry(Field.ASSIGNEE, "worker")
        .containsEntry(Field.STATUS, "In Progress");
    assertThat(report.comments()).extracting(Comment::author).containsExactly("support", "sam");
    // This recording does not say who can see the issue, or whether its project is a helpdesk.
    assertThat(report.audience()).isNotEmpty();
    assertThat(Project.of(json.object("project")).mayBeHelpdesk()).isTrue();
  }

  @Test
  void tellsAnOriginalFromItsDuplicate() throws IOException {
    Json json = webIssue();
    json.raw()
        .add("links", JsonParser.parseString(Files.readString(FOLDER.resolve("sdk-links.json"))));
    assertThat(issue(json, List.of()).original(NONE)).isEmpty();

    json.objects("links").get(3).raw().addProperty("direction", "INWARD");

    assertThat(issue(json, List.of()).original(NONE).map(Values::id)).contains("PT-1839");
  }

  @Test
  void judgesEachRecordedError() throws IOException {
    for (Json error : list("errors.json")) {
      int status = (int) error.number("status");
      Reply reply =
          new Reply(
              status, error.object("body").raw().toString().getBytes(UTF_8), Optional.empty());
      Kind kind = status == 401 ? Kind.SIGN_IN : status == 404 ? Kind.GONE : Kind.REFUSED;
      String words = status == 401 ? "token" : error.object("body").text("error_description");

      OnYouTrack.assertFails(kind, words, () -> Replies.check(reply, true, new ApiKey("secret")));
    }
  }

  /** It was asked for with the web application's names, which differ from the documented ones. */
  private static Json webIssue() throws IOException {
    Json json = Json.parse(Files.readString(FOLDER.resolve("issue-web-ui-fields.json")));
    json.raw().add("customFields", json.raw().remove("fields"));
    json.raw().remove("comments");
    for (Json entry : json.objects("customFields")) {
      Json type = entry.object("projectCustomField").object("field").object("fieldType");
      type.raw()
          .addProperty("id", type.text("valueType") + (type.flag("isMultiValue") ? "[*]" : "[1]"));
    }
    return json;
  }

  private static Issue issue(Json json, List<Activity> activities) {
    List<ProjectField> fields =
        json.objects("customFields").stream()
            .map(entry -> ProjectField.of(entry.object("projectCustomField"), List.of()))
            .toList();
    return new Issue(json, activities, Layout.of(Project.of(json.object("project")), fields, NONE));
  }

  private static List<Json> list(String name) throws IOException {
    return Json.parseAll(Files.readString(FOLDER.resolve(name)));
  }
}
