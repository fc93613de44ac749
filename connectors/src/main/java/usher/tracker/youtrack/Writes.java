package usher.tracker.youtrack;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.json.Json;
import usher.report.Change;
import usher.report.Field;
import usher.report.Report;
import usher.tracker.Receipt;
import usher.tracker.TrackerException;
import usher.tracker.TrackerException.Kind;
import usher.tracker.Update;
import usher.tracker.http.Call;

/**
 * Writes the fields, then the tags, then the comment. Only a command could do all in one
 * transaction, and a command is free text in the server's language. So all that can be checked is
 * checked before the first request, and the comment, which speaks of the rest, goes last.
 */
record Writes(Session session, Issues issues, IssueReader reader, Options options) {
  private static final Logger LOG = LoggerFactory.getLogger(Writes.class);

  Receipt write(String id, Update update) {
    Issue issue =
        Optional.of(Values.id(id))
            .filter(Searches::isId)
            .flatMap(issues::alone)
            .orElseThrow(
                () -> new TrackerException(Kind.GONE, "The issue is hidden, moved or deleted."));
    Report before = reader.read(issue);
    String path = "issues/" + issue.json().text("id");
    List<Runnable> steps = new ArrayList<>();
    JsonObject fields = new FieldEdits(session, issue).bodyOf(update.fields());
    if (!fields.isEmpty()) {
      steps.add(() -> setFields(Call.to(path), fields, before));
    }
    steps.addAll(tagging(issue, path + "/tags", update));
    if (!update.comment().isBlank()) {
      JsonObject comment = commentOn(issue, update.comment());
      steps.add(() -> session.post(Call.to(path + "/comments"), comment));
    }
    if (steps.isEmpty()) {
      return new Receipt(List.of());
    }
    steps.get(0).run();
    try {
      steps.subList(1, steps.size()).forEach(Runnable::run);
      return new Receipt(ownChangesSince(before));
    } catch (TrackerException e) {
      // Any other kind would say that nothing was written.
      throw new TrackerException(
          Kind.UNAVAILABLE,
          "The write was saved at least in part. " + e.getMessage(),
          e.retryAfter().orElse(null));
    }
  }

  /** When only the reply was lost, the history shows it, and the write can go on. */
  private void setFields(Call call, JsonObject body, Report before) {
    try {
      session.post(call, body);
    } catch (TrackerException e) {
      if (e.kind() != Kind.UNAVAILABLE || !wasSaved(before)) {
        throw e;
      }
      LOG.info("The fields of {} were saved, though the reply was lost.", before.id());
    }
  }

  private boolean wasSaved(Report before) {
    try {
      return !ownChangesSince(before).isEmpty();
    } catch (TrackerException stillUnknown) {
      return false;
    }
  }

  private List<Change> ownChangesSince(Report before) {
    return issues.alone(before.id()).map(reader::read).stream()
        .flatMap(after -> after.changes().stream().skip(before.changes().size()))
        .filter(change -> change.author().equals(reader.usher()))
        .toList();
  }

  /** One request for each tag, since a list of them could replace those that people added. */
  private List<Runnable> tagging(Issue issue, String path, Update update) {
    List<Json> present = issue.json().objects("tags");
    List<Runnable> steps = new ArrayList<>();
    for (String name : Report.entries(update.fields().getOrDefault(Field.TAGS, ""))) {
      if (idOf(name, present).isEmpty()) {
        JsonObject tag = Values.object("id", existingTag(name));
        steps.add(() -> session.post(Call.to(path), tag));
      }
    }
    for (String name : update.removedTags()) {
      idOf(name, present)
          .ifPresent(tag -> steps.add(() -> session.delete(Call.to(path + "/" + tag))));
    }
    return steps;
  }

  /** Usher makes no tag, since a new one would be visible to Usher alone. */
  private String existingTag(String name) {
    return tagNamed(name).orElseThrow(() -> new TrackerException(Kind.REFUSED, noSuchTag(name)));
  }

  Optional<String> objectionToTag(String name) {
    return tagNamed(name).isPresent() ? Optional.empty() : Optional.of(noSuchTag(name));
  }

  private Optional<String> tagNamed(String name) {
    Call call = Call.to("tags").with("query", name).with("fields", "id,name").with("$top", "-1");
    return idOf(name, session.list(call));
  }

  private static String noSuchTag(String name) {
    return "Usher sees no tag `%s`. Create it, and share it with the team and with Usher's account."
        .formatted(name);
  }

  private static Optional<String> idOf(String name, List<Json> tags) {
    return tags.stream()
        .filter(tag -> tag.text("name").equalsIgnoreCase(name))
        .map(tag -> tag.text("id"))
        .findFirst();
  }

  /**
   * An open comment on a helpdesk is mailed to the customer. Elsewhere a comment repeats its
   * issue's limit, which the reporter is let through without being one of the audience.
   */
  private JsonObject commentOn(Issue issue, String text) {
    Project project = Project.of(issue.json().object("project"));
    boolean forTeam =
        options.has(Options.COMMENTS_FOR, "team")
            || (project.mayBeHelpdesk() && !options.has(Options.COMMENTS_FOR, "readers"));
    Visibility limit = forTeam ? Visibility.ofGroup(project.team()) : issue.visibility();
    JsonObject comment = Values.object("text", text);
    if (limit.isLimited()) {
      comment.add("visibility", limit.toJson());
    }
    return comment;
  }
}
