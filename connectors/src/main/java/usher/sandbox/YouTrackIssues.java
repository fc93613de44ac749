package usher.sandbox;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;

/** YouTrack's issues, as Usher's account sees them. */
record YouTrackIssues(Site site, Records records, YouTrackSetup setup, YouTrackSettings settings) {
  /** By its database id, or by any readable id that it has had. */
  Optional<Report> find(String id) {
    String asked = id.toUpperCase(Locale.ROOT);
    String readable =
        setup.readableIds.getOrDefault(setup.databaseIds.getOrDefault(asked, asked), asked);
    return Optional.ofNullable(records.byId().get(readable)).filter(this::isVisible);
  }

  Report get(String id) {
    return find(id).orElseThrow(() -> YouTrackError.notFound(id));
  }

  /** Being in any one of an issue's groups is enough. */
  boolean isVisible(Report report) {
    return report.audience().isEmpty()
        || !Collections.disjoint(report.audience(), site.usherGroups);
  }

  Entity issue(Report report) {
    return reference(report.id())
        .with("isDraft", setup.drafts.contains(report.id()))
        .with("summary", report.summary())
        .with("description", report.description().isEmpty() ? null : report.description())
        .with("created", report.filed())
        .with("updated", report.lastChanged())
        .with("resolved", report.isOpen() ? null : report.lastChanged())
        .with("commentsCount", report.comments().size())
        .lazy("project", () -> settings.project(report.get(Field.PRODUCT)))
        .lazy("reporter", () -> settings.user(report.reporter()))
        .lazy("visibility", () -> settings.visibility(report.audience()))
        .lazy("tags", () -> tags(report.get(Field.TAGS)))
        .lazy(
            "customFields",
            () -> setup.fields.keySet().stream().map(role -> entry(report, role)).toList())
        .lazy(
            "comments",
            () -> report.comments().stream().filter(this::isVisible).map(this::comment).toList())
        .lazy("attachments", () -> attachments(report))
        .lazy("links", () -> links(report));
  }

  Entity reference(String readable) {
    return new Entity("Issue", setup.databaseId(readable))
        .with("idReadable", readable)
        .with("numberInProject", YouTrackSetup.numberOf(readable));
  }

  List<Entity> tags(String list) {
    return Report.entries(list).stream().map(settings::tag).toList();
  }

  /** The path from the host's root, with a signature that does not survive being encoded again. */
  static String addressOf(String attachmentId) {
    return YouTrackApi.BASE + "api/files/7-" + attachmentId + "?sign=c2ln%0D%0Abg%3D%3D&updated=1";
  }

  private Entity entry(Report report, Field role) {
    String product = report.get(Field.PRODUCT);
    YouTrackSetup.CustomField field = settings.definition(role);
    String value =
        role == Field.STATUS
            ? setup.state(report.get(role), report.get(Field.RESOLUTION))
            : report.get(role);
    List<Entity> values = settings.values(product, role, value);
    Entity projectField = settings.projectField(product, role);
    Entity entry =
        new Entity(field.type(), projectField.id())
            .with("name", field.name())
            .with("projectCustomField", projectField)
            .with("value", field.several() ? values : values.stream().findFirst().orElse(null));
    return field.stateMachine() ? entry.lazy("possibleEvents", () -> events(product, role)) : entry;
  }

  private List<Entity> events(String product, Field role) {
    return settings.choices(product, role).stream()
        .map(name -> new Entity("Event", Site.lower(name)).with("presentation", name))
        .toList();
  }

  private boolean isVisible(Comment comment) {
    return !comment.restricted()
        || comment.author().equals(Site.USHER)
        || site.usherGroups.contains(Site.INSIDERS);
  }

  private Entity comment(Comment comment) {
    Set<String> groups =
        comment.author().equals(Site.USHER) ? setup.commentGroups.get(comment.id()) : null;
    return new Entity("IssueComment", "4-" + comment.id())
        .with("created", comment.time())
        .with("text", comment.text())
        .with("deleted", false)
        .with("author", settings.user(comment.author()))
        .with(
            "visibility",
            groups == null ? limitedIf(comment.restricted()) : settings.visibility(groups));
  }

  private List<Entity> attachments(Report report) {
    return report.attachments().stream()
        .filter(file -> !file.restricted() || site.usherGroups.contains(Site.INSIDERS))
        .map(
            file ->
                new Entity("IssueAttachment", "7-" + file.id())
                    .with("name", file.name())
                    .with("created", file.time())
                    .with("size", file.size())
                    .with("mimeType", file.patch() ? "text/x-patch" : file.contentType())
                    .with("removed", false)
                    .with("draft", false)
                    .with("comment", null)
                    .with("url", addressOf(file.id()))
                    .with("author", settings.user(file.author()))
                    .with("visibility", limitedIf(file.restricted())))
        .toList();
  }

  private Entity limitedIf(boolean restricted) {
    return settings.visibility(restricted ? Set.of(Site.INSIDERS) : Set.of());
  }

  /** One slot for each type and direction, of which only "duplicates" is ever filled. */
  private List<Entity> links(Report report) {
    List<Entity> original =
        find(report.get(Field.DUPLICATE_OF)).stream().map(other -> reference(other.id())).toList();
    return List.of(
        link("95-1t", "INWARD", "Depend", "depends on", List.of()),
        link("95-2s", "OUTWARD", "Duplicate", "duplicates", List.of()),
        link("95-2t", "INWARD", "Duplicate", "duplicates", original));
  }

  private static Entity link(
      String id, String direction, String type, String inward, List<Entity> issues) {
    return new Entity("IssueLink", id)
        .with("direction", direction)
        .with(
            "linkType",
            new Entity("IssueLinkType", id.substring(0, 4))
                .with("name", type)
                .with("targetToSource", inward))
        .with("issues", issues);
  }
}
