package usher.sandbox;

import com.google.gson.JsonArray;
import java.util.Set;
import java.util.stream.Collectors;
import usher.json.Json;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;

/** YouTrack's writes. Each is one transaction, with the workflow that reacts to it. */
record YouTrackUpdates(Site site, Records records, YouTrackSetup setup, YouTrackSettings settings) {
  void update(Report report, Json body) {
    Edit edit = editOf(report);
    if (body.has("summary")) {
      edit.set(Field.SUMMARY, body.text("summary"));
    }
    body.objects("customFields").forEach(entry -> set(edit, entry));
    boolean moved =
        records.save(report.id(), Site.USHER, edit).stream()
            .anyMatch(c -> c.field() == Field.COMPONENT);
    if (moved && Set.of("", Site.INBOX).contains(edit.get(Field.ASSIGNEE))) {
      edit.set(
          Field.ASSIGNEE, site.defaultAssignee(edit.get(Field.PRODUCT), edit.get(Field.COMPONENT)));
      records.save(report.id(), setup.workflowLogin, edit);
    }
  }

  Entity comment(Report report, Json body) {
    if (body.text("text").isEmpty()) {
      throw YouTrackError.badRequest("Comment can't be empty.");
    }
    Set<String> groups =
        body.object("visibility").objects("permittedGroups").stream()
            .map(group -> group.text("id").substring("3-".length()))
            .collect(Collectors.toSet());
    boolean narrower = !groups.isEmpty() && !groups.equals(report.audience());
    Comment comment = records.comment(report.id(), Site.USHER, body.text("text"), narrower);
    setup.commentGroups.put(comment.id(), groups);
    return new Entity("IssueComment", "4-" + comment.id());
  }

  /** A tag goes by its id. Its name is not understood. */
  Entity tag(Report report, String tagId, boolean on) {
    String name =
        site.values(Field.TAGS).stream()
            .filter(tag -> settings.tag(tag).id().equals(tagId))
            .findFirst()
            .orElseThrow(
                () ->
                    YouTrackError.badRequest(
                        "Unable to locate a Tag-type entity unless its ID is specified"));
    Edit edit = editOf(report);
    edit.tags.remove(name);
    edit.set(Field.TAGS, on ? name : "");
    records.save(report.id(), Site.USHER, edit);
    return settings.tag(name);
  }

  private Edit editOf(Report report) {
    if (!settings.mayEdit(report.get(Field.PRODUCT)) && !report.reporter().equals(Site.USHER)) {
      throw new YouTrackError(403, "Forbidden", "You have no permission to update the issue.");
    }
    return new Edit(report);
  }

  private void set(Edit edit, Json entry) {
    String name = entry.text("name");
    Field role =
        setup.fields.keySet().stream()
            .filter(one -> settings.definition(one).name().equals(name))
            .findFirst()
            .orElseThrow(
                () -> YouTrackError.serverError("incompatible-issue-custom-field-name-" + name));
    YouTrackSetup.CustomField field = settings.definition(role);
    if (!entry.text("$type").equals(field.type())
        || field.several() != (entry.raw().get("value") instanceof JsonArray)
        || field.stateMachine() != entry.has("event")) {
      throw YouTrackError.badRequest("The value does not fit the type of the field " + name + ".");
    }
    String key = field.stateMachine() ? "id" : field.kind().equals("user") ? "login" : "name";
    String value =
        entry.objects(field.stateMachine() ? "event" : "value").stream()
            .map(one -> legal(edit.get(Field.PRODUCT), role, one.text(key)))
            .collect(Collectors.joining(", "));
    if (value.isEmpty() && !site.initial(role).isEmpty()) {
      throw YouTrackError.badRequest(name + " is required");
    }
    if (role == Field.STATUS) {
      edit.set(Field.RESOLUTION, setup.states.getOrDefault(value, false) ? value : "");
    }
    edit.set(role, role == Field.ASSIGNEE && value.isEmpty() ? Site.INBOX : value);
  }

  /** Names match in any letter case. A banned user is accepted. */
  private String legal(String product, Field role, String name) {
    return settings.choices(product, role).stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () -> YouTrackError.badRequest("An entity with the name " + name + " was not found."));
  }
}
