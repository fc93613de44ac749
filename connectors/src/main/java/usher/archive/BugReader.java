package usher.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import usher.json.Json;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;
import usher.report.ReportBuilder;

/** Makes a report of a Bugzilla bug that has its comments, attachments and history inside. */
public final class BugReader {
  private static final Pattern GENERATED_LINE = Pattern.compile("\\ACreated attachment \\d+\n");
  private static final Pattern TEXT_TYPE = Pattern.compile("(?i)^text/|[/+](json|xml)\\b");
  private static final Pattern TEXT_NAME =
      Pattern.compile("(?i)\\.(log|txt|out|err|crash|ips|trace|stacktrace)$");

  private final Json bug;
  private final Instant filed;

  /** What has no time of its own is dated from here, so that a replay cannot see it too soon. */
  private final Instant latest;

  private BugReader(Json bug) {
    this.bug = bug;
    filed = bug.time("creation_time").orElseThrow(() -> Json.missing("creation_time"));
    latest =
        Stream.of(
                Stream.of(Optional.of(filed), bug.time("last_change_time")),
                bug.objects("comments").stream().map(BugReader::timeOf),
                bug.objects("attachments").stream().map(BugReader::timeOf),
                bug.objects("history").stream().map(entry -> entry.time("when")))
            .flatMap(times -> times.flatMap(Optional::stream))
            .max(Comparator.naturalOrder())
            .orElseThrow();
  }

  /** Reads a line of a history file. Throws {@link com.google.gson.JsonParseException}. */
  public static Report fromLine(String line) {
    return read(Json.parse(line));
  }

  public static Report read(Json bug) {
    if (bug.text("id").isBlank()) {
      throw Json.missing("id");
    }
    return new BugReader(bug).report();
  }

  /** One field's change, from an object with {@code removed} and {@code added}. */
  public static Change change(Instant time, String author, String fieldName, Json change) {
    if (change.has("attachment_id") || change.has("comment_id")) {
      // The attachment or comment may be private, and the values would tell of it.
      return new Change(time, author, Field.OTHER, "", "");
    }
    Field field = BugFields.named(fieldName);
    return new Change(
        time, author, field, value(change, "removed", field), value(change, "added", field));
  }

  private Report report() {
    ReportBuilder report =
        Report.builder(bug.id("id"), filed)
            .aliases(bug.texts("alias").stream().filter(alias -> !alias.isBlank()).toList())
            .lastChanged(lastChanged())
            .reporter(authorOf(bug))
            .audience(Set.copyOf(bug.texts("groups")))
            .attachments(attachments())
            .history(bug.has("history") ? history() : null)
            .realNames(realNames());
    for (Field field : BugFields.VALUED) {
      report.set(field, value(bug, BugFields.name(field), field));
    }
    return withComments(report).build();
  }

  private Instant lastChanged() {
    return bug.has("history")
        ? latest
        : bug.time("last_change_time").filter(time -> !time.isBefore(filed)).orElse(latest);
  }

  /** Red Hat's components and versions are lists, of which the first entry counts. */
  private static String value(Json holder, String key, Field field) {
    List<String> values = field == Field.DUPLICATE_OF ? List.of(holder.id(key)) : holder.texts(key);
    boolean isList = field == Field.TAGS || field == Field.WATCHERS;
    return BugFields.value(
        field, isList || values.isEmpty() ? String.join(", ", values) : values.get(0));
  }

  private ReportBuilder withComments(ReportBuilder report) {
    report.description(bug.text("description"));
    List<Json> all = bug.objects("comments");
    List<Comment> comments = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Json comment = all.get(i);
      long count = comment.has("count") ? comment.number("count") : i;
      boolean restricted = comment.flag("is_private");
      if (count == 0 && (comment.has("count") || !bug.has("description") || restates(comment))) {
        report.description(restricted ? "" : textOf(comment));
      } else {
        String id = comment.has("id") ? comment.id("id") : Long.toString(count);
        Instant time = timeOf(comment).orElse(latest);
        comments.add(new Comment(id, time, authorOf(comment), textOf(comment), restricted));
      }
    }
    comments.sort(Comparator.comparing(Comment::time));
    return report.comments(comments);
  }

  private boolean restates(Json comment) {
    return comment.text("text").equals(bug.text("description"));
  }

  private static String textOf(Json comment) {
    String text = comment.text("text");
    return comment.has("attachment_id") ? GENERATED_LINE.matcher(text).replaceFirst("") : text;
  }

  private List<Attachment> attachments() {
    List<Attachment> files = new ArrayList<>();
    for (Json file : bug.objects("attachments")) {
      files.add(
          new Attachment(
              file.has("id") ? file.id("id") : Integer.toString(files.size() + 1),
              timeOf(file).orElse(latest),
              authorOf(file),
              file.text("file_name"),
              /* contentType= */ file.text("content_type"),
              file.number("size"),
              file.flag("is_patch"),
              file.flag("is_private"),
              contentOf(file)));
    }
    files.sort(Comparator.comparing(Attachment::time));
    return files;
  }

  private static String contentOf(Json file) {
    if (!file.has("data")) {
      return file.text("text");
    }
    boolean isText =
        TEXT_TYPE.matcher(file.text("content_type")).find()
            || TEXT_NAME.matcher(file.text("file_name")).find();
    if (!isText || file.flag("is_patch") || file.flag("is_private")) {
      return "";
    }
    try {
      return new String(Base64.getDecoder().decode(file.text("data").replaceAll("\\s", "")), UTF_8);
    } catch (IllegalArgumentException e) {
      throw file.wrong("data", "base64");
    }
  }

  private List<Change> history() {
    List<Change> changes = new ArrayList<>();
    for (Json entry : bug.objects("history")) {
      Instant time = entry.time("when").orElse(latest);
      String author = BugFields.login(entry.text("who"));
      for (Json change : entry.objects("changes")) {
        changes.add(change(time, author, change.text("field_name"), change));
      }
    }
    changes.sort(Comparator.comparing(Change::time));
    return changes;
  }

  private Map<String, String> realNames() {
    Map<String, String> names = new HashMap<>();
    for (String key : List.of("creator", "assigned_to", "qa_contact", "cc", "people")) {
      for (Json person : bug.objects(key + "_detail")) {
        String login =
            Stream.concat(
                    Stream.of(person.text("name"), person.text("email")),
                    key.equals("cc") ? Stream.empty() : bug.texts(key).stream())
                .filter(candidate -> !candidate.isEmpty())
                .findFirst()
                .orElse("");
        if (!login.isEmpty() && !person.text("real_name").isEmpty()) {
          names.put(BugFields.login(login), person.text("real_name"));
        }
      }
    }
    return names;
  }

  private static Optional<Instant> timeOf(Json item) {
    return item.time("creation_time").or(() -> item.time("time"));
  }

  private static String authorOf(Json item) {
    return BugFields.login(item.text(item.has("creator") ? "creator" : "author"));
  }
}
