package usher.tracker.youtrack;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import usher.json.Json;
import usher.report.Attachment;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;

/** Makes a report of an issue. */
record IssueReader(String usher, Options options) {
  /** An edit this soon is part of the filing. A later one may tell how the issue ended. */
  private static final Duration STILL_FILING = Duration.ofMinutes(10);

  private static final Pattern PATCH = Pattern.compile("(?i).*[./-](?:patch|diff)");

  Report read(Issue issue) {
    Json json = issue.json();
    History history = new History(issue, usher, options);
    Instant filed = Values.time(json, "created");
    List<Activity> edits =
        issue.activities(Activity.DESCRIPTION).stream()
            .filter(edit -> edit.time().isAfter(filed.plus(STILL_FILING)))
            .toList();
    List<Comment> comments =
        Stream.concat(comments(issue), edits.stream().flatMap(edit -> addition(edit).stream()))
            .sorted(Comparator.comparing(Comment::time))
            .toList();
    List<Attachment> files =
        Stream.concat(attachments(issue), commits(issue))
            .sorted(Comparator.comparing(Attachment::time))
            .toList();
    Instant lastChanged =
        Stream.concat(
                Stream.of(Values.time(json, "updated")),
                issue.activities().stream().map(Activity::time))
            .reduce(filed, (one, other) -> one.isAfter(other) ? one : other);
    return Report.builder(issue.id(), filed)
        .aliases(formerIds(issue))
        .lastChanged(lastChanged)
        .reporter(Values.login(json.object("reporter")))
        .description(edits.isEmpty() ? json.text("description") : edits.get(0).text("removed"))
        .fields(history.fields())
        .history(history.changes())
        .audience(issue.visibility().audience())
        .comments(comments)
        .attachments(files)
        .realNames(realNames(issue))
        .build();
  }

  private static Stream<Comment> comments(Issue issue) {
    return issue.json().objects("comments").stream()
        .filter(comment -> !comment.flag("deleted"))
        .map(
            comment ->
                new Comment(
                    comment.text("id"),
                    Values.time(comment, "created"),
                    Values.login(comment.object("author")),
                    comment.text("text"),
                    isRestricted(comment, issue)));
  }

  /** The lines that an edit added to the description, as if they were said in a comment. */
  private static Optional<Comment> addition(Activity edit) {
    Set<String> before = edit.text("removed").lines().collect(Collectors.toSet());
    String added =
        edit.text("added")
            .lines()
            .filter(line -> !before.contains(line))
            .collect(Collectors.joining("\n"));
    return added.isBlank()
        ? Optional.empty()
        : Optional.of(
            new Comment(edit.json().text("id"), edit.time(), edit.author(), added, false));
  }

  /** A file on a comment has no wider audience than the comment, whatever it says itself. */
  private static Stream<Attachment> attachments(Issue issue) {
    return issue.json().objects("attachments").stream()
        .filter(file -> !file.flag("removed") && !file.flag("draft"))
        .filter(file -> !file.object("comment").flag("deleted"))
        .map(
            file ->
                new Attachment(
                    file.text("id"),
                    Values.time(file, "created"),
                    Values.login(file.object("author")),
                    file.text("name"),
                    file.text("mimeType"),
                    file.number("size"),
                    Stream.of("name", "mimeType")
                        .anyMatch(key -> PATCH.matcher(file.text(key)).matches()),
                    isRestricted(file, issue)
                        || (file.has("comment") && isRestricted(file.object("comment"), issue)),
                    ""));
  }

  /** A linked commit counts as its author's patch. Pull requests share the list, and do not. */
  private static Stream<Attachment> commits(Issue issue) {
    List<Attachment> patches = new ArrayList<>();
    for (Activity link : issue.activities(Activity.COMMITS)) {
      for (Json commit : link.added()) {
        Json author = commit.object("author");
        if (commit.text("$type").equals("VcsChange") && author.text("$type").equals("User")) {
          patches.add(
              new Attachment(
                  commit.text("id"),
                  link.time(),
                  Values.login(author),
                  commit.text("version"),
                  "text/x-patch",
                  0,
                  true,
                  false,
                  ""));
        }
      }
    }
    return patches.stream();
  }

  private static boolean isRestricted(Json part, Issue issue) {
    return Visibility.of(part).isNarrowerThan(issue.visibility());
  }

  private static List<String> formerIds(Issue issue) {
    return issue.activities(Activity.PROJECT).stream()
        .flatMap(move -> move.removed().stream())
        .filter(key -> key.object("project").has("shortName"))
        .map(
            key ->
                Values.id(
                    key.object("project").text("shortName") + "-" + key.text("numberInProject")))
        .toList();
  }

  private static Map<String, String> realNames(Issue issue) {
    List<Json> users = new ArrayList<>(issue.values(Field.ASSIGNEE));
    users.add(issue.json().object("reporter"));
    issue.json().objects("comments").stream()
        .filter(comment -> !isRestricted(comment, issue))
        .forEach(comment -> users.add(comment.object("author")));
    issue.activities().forEach(activity -> users.add(activity.json().object("author")));
    Map<String, String> names = new HashMap<>();
    users.stream()
        .filter(user -> user.has("login") && !user.text("fullName").isEmpty())
        .forEach(user -> names.put(Values.login(user), user.text("fullName")));
    return names;
  }
}
