package usher.tracker.bugzilla;

import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.archive.BugFields;
import usher.archive.BugReader;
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
 * Writes with one PUT, which saves all or nothing and, unlike a posted comment, says what it did.
 *
 * <p>Bugzilla saves its whole copy of a bug, so a write can undo what a person saved in the same
 * instant. The receipt shows that for the fields of a report. The caller cannot name the others,
 * such as a security group, so those are put back here.
 */
final class Writes {
  private static final Logger LOG = LoggerFactory.getLogger(Writes.class);
  private static final Set<String> LISTS =
      Set.of("groups", "cc", "blocks", "depends_on", "see_also", "alias");
  private static final Set<String> PLAIN =
      Set.of("target_milestone", "url", "qa_contact", "deadline");

  /** Bugzilla rightly changes other fields along with these. */
  private static final Set<Field> FAR_REACHING =
      Set.of(Field.PRODUCT, Field.STATUS, Field.RESOLUTION, Field.DUPLICATE_OF);

  private final Session session;
  private final Catalogs catalogs;
  private final String login;

  Writes(Session session, Catalogs catalogs, String login) {
    this.session = session;
    this.catalogs = catalogs;
    this.login = login;
  }

  Receipt write(String id, Update update) {
    if (!Bugs.isId(id)) {
      throw new TrackerException(Kind.GONE, "There is no such bug: a bug's id is a number.");
    }
    Json saved = put(id, bodyOf(update));
    Instant time = saved.time("last_change_time").orElseThrow();
    boolean farReaching = update.fields().keySet().stream().anyMatch(FAR_REACHING::contains);
    List<Change> changes = new ArrayList<>();
    for (String name : saved.object("changes").keys()) {
      Json change = saved.object("changes").object(name);
      changes.add(BugReader.change(time, login, name, change));
      if (!farReaching) {
        restoring(name, change.text("removed")).ifPresent(body -> restore(id, name, body));
      }
    }
    return new Receipt(changes);
  }

  private Json put(String id, JsonObject body) {
    return session.put(
        Call.to("bug/" + id),
        body,
        reply ->
            reply.objects("bugs").stream()
                .filter(bug -> bug.time("last_change_time").isPresent())
                .findFirst()
                .orElseThrow(() -> Json.missing("bugs")));
  }

  private JsonObject bodyOf(Update update) {
    JsonObject body = new JsonObject();
    update.fields().forEach((field, value) -> set(body, field, value));
    List<String> addedTags = Report.entries(update.fields().getOrDefault(Field.TAGS, ""));
    if (!addedTags.isEmpty() || !update.removedTags().isEmpty()) {
      body.add("keywords", edit(addedTags, update.removedTags()));
    }
    if (!update.comment().isBlank()) {
      JsonObject comment = new JsonObject();
      comment.addProperty("body", update.comment());
      body.add("comment", comment);
    }
    return body;
  }

  private void set(JsonObject body, Field field, String value) {
    String name = BugFields.name(field);
    if (field == Field.WATCHERS || field == Field.OTHER) {
      throw new TrackerException(Kind.REFUSED, "Usher does not set the field " + name + ".");
    }
    if (field == Field.TAGS) {
      return;
    }
    if (!value.isEmpty()) {
      body.addProperty(name, value);
      return;
    }
    switch (field) {
      case ASSIGNEE -> body.addProperty("reset_assigned_to", true);
      case SEVERITY, PRIORITY -> body.addProperty(name, catalogs.unset(field));
      // Bugzilla clears these itself when the status opens the bug.
      case RESOLUTION, DUPLICATE_OF -> {}
      default -> body.addProperty(name, "");
    }
  }

  private static Optional<JsonObject> restoring(String name, String removed) {
    JsonObject body = new JsonObject();
    if (LISTS.contains(name) && !removed.isEmpty()) {
      body.add(name, edit(Report.entries(removed), List.of()));
    } else if (PLAIN.contains(name) || name.startsWith("cf_")) {
      body.addProperty(name, removed);
    }
    return body.isEmpty() ? Optional.empty() : Optional.of(body);
  }

  private void restore(String id, String name, JsonObject body) {
    try {
      put(id, body);
      LOG.warn("A write to bug {} undid a simultaneous change of {}, now put back.", id, name);
    } catch (TrackerException e) {
      LOG.error(
          "A write to bug {} undid a simultaneous change of {}. Put it back from the bug's"
              + " history, as Usher could not. {}",
          id,
          name,
          e.getMessage());
    }
  }

  private static JsonObject edit(Collection<String> added, Collection<String> removed) {
    JsonObject edit = new JsonObject();
    edit.add("add", Json.array(added));
    edit.add("remove", Json.array(removed));
    return edit;
  }
}
