package usher.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Event;
import usher.report.Field;
import usher.report.Report;

/** A sandbox's reports, and the ways in which they change. Not thread-safe. */
final class Records {
  record Upload(String reportId, Attachment attachment, byte[] content) {}

  private final Site site;
  private final Clock clock;
  private final NavigableMap<String, Report> byId =
      new TreeMap<>(
          Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
  private final Map<String, Upload> uploads = new HashMap<>();
  private final Map<Change, String> otherNames = new HashMap<>();
  private long lastReport;
  private long lastComment;

  Records(Site site, Clock clock) {
    this.site = site;
    this.clock = clock;
  }

  Instant now() {
    return clock.instant();
  }

  /** In the order of their ids. */
  NavigableMap<String, Report> byId() {
    return byId;
  }

  Report get(String id) {
    return Optional.ofNullable(byId.get(id))
        .orElseThrow(() -> new NoSuchElementException("The sandbox has no report " + id + "."));
  }

  Optional<Upload> upload(String attachmentId) {
    return Optional.ofNullable(uploads.get(attachmentId))
        .filter(upload -> byId.containsKey(upload.reportId()));
  }

  /** The tracker's name for the field of a change of {@link Field#OTHER}. */
  String otherName(Change change) {
    return otherNames.getOrDefault(change, "cf_other");
  }

  long nextReportNumber() {
    return lastReport + 1;
  }

  void load(Report report) {
    List<Attachment> files = new ArrayList<>();
    report.attachments().forEach(f -> files.add(upload(report.id(), f, f.text().getBytes(UTF_8))));
    lastReport = Math.max(lastReport, numberIn(report.id()));
    report.comments().forEach(c -> lastComment = Math.max(lastComment, numberIn(c.id())));
    put(report.toBuilder().attachments(files).history(historyOf(report)).build());
  }

  /** Saves a working copy, and says what that changed. */
  List<Change> save(String id, String who, Edit edit) {
    Report report = get(id);
    Instant time = now();
    List<Edit.Named> named = edit.changesTo(report, time, Site.lower(who));
    List<Change> changes = named.stream().map(Edit.Named::change).toList();
    if (!changes.isEmpty()) {
      named.stream()
          .filter(one -> one.change().field() == Field.OTHER)
          .forEach(one -> otherNames.put(one.change(), one.otherName()));
      put(
          report.toBuilder()
              .fields(edit.fields)
              .set(Field.TAGS, String.join(", ", edit.tags))
              .audience(edit.audience)
              .history(joined(report.changes(), changes))
              .lastChanged(time)
              .build());
    }
    return changes;
  }

  Comment comment(String id, String who, String text, boolean restricted) {
    Report report = get(id);
    Comment comment =
        new Comment(Long.toString(++lastComment), now(), Site.lower(who), text, restricted);
    put(
        report.toBuilder()
            .comments(joined(report.comments(), List.of(comment)))
            .lastChanged(comment.time())
            .build());
    return comment;
  }

  Attachment attach(String id, Attachment file, byte[] content) {
    Report report = get(id);
    Attachment stored = upload(id, file, content);
    put(
        report.toBuilder()
            .attachments(joined(report.attachments(), List.of(stored)))
            .lastChanged(file.time())
            .build());
    return stored;
  }

  /** Attachments are numbered afresh, since a history file numbers them report by report. */
  private Attachment upload(String reportId, Attachment file, byte[] content) {
    Attachment stored =
        new Attachment(
            Integer.toString(uploads.size() + 1),
            file.time(),
            Site.lower(file.author()),
            file.name(),
            file.contentType(),
            content.length > 0 ? content.length : file.size(),
            file.patch(),
            file.restricted(),
            "");
    uploads.put(stored.id(), new Upload(reportId, stored, content));
    return stored;
  }

  private void put(Report report) {
    site.accommodate(report);
    byId.put(report.id(), report);
  }

  /** A tracker always has a history: without one, the outcome would pass for what was filed. */
  private static List<Change> historyOf(Report report) {
    if (report.history() != null) {
      return report.changes();
    }
    return Event.of(report).stream()
        .flatMap(
            e -> e instanceof Event.Changed changed ? Stream.of(changed.change()) : Stream.empty())
        .toList();
  }

  private static long numberIn(String id) {
    String digits = id.substring(id.lastIndexOf('-') + 1);
    return digits.length() < 19 && !digits.isEmpty() && digits.chars().allMatch(Character::isDigit)
        ? Long.parseLong(digits)
        : 0;
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
