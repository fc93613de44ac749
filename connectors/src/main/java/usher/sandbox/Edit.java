package usher.sandbox;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import usher.report.Change;
import usher.report.Field;
import usher.report.Report;

/** A working copy of a report's values. Saving it writes every value that then differs. */
final class Edit {
  /** A change, with the name of its field where that is {@link Field#OTHER}. */
  record Named(Change change, String otherName) {}

  final Map<Field, String> fields = new EnumMap<>(Field.class);
  final Set<String> tags;
  final Set<String> watchers;
  final Set<String> audience;

  /** What was added to fields that only the history keeps, by the tracker's name for them. */
  final List<Map.Entry<String, String>> others = new ArrayList<>();

  Edit(Report report) {
    fields.putAll(report.fields());
    fields.remove(Field.TAGS);
    tags = new TreeSet<>(Report.entries(report.get(Field.TAGS)));
    audience = new TreeSet<>(report.audience());
    watchers = new TreeSet<>();
    for (Change change : report.changes()) {
      if (change.field() == Field.WATCHERS) {
        Report.entries(change.from()).forEach(watchers::remove);
        watchers.addAll(Report.entries(change.to()));
      }
    }
  }

  String get(Field field) {
    return fields.getOrDefault(field, "");
  }

  /** For tags and watchers, the value holds entries to add. */
  void set(Field field, String value) {
    switch (field) {
      case TAGS -> tags.addAll(Report.entries(value));
      case WATCHERS -> watchers.addAll(Report.entries(Site.lower(value)));
      case OTHER -> others.add(Map.entry("cf_other", value));
      case ASSIGNEE -> fields.put(field, Site.lower(value));
      default -> fields.put(field, value);
    }
  }

  /** How this copy differs from a report as it now stands. */
  List<Named> changesTo(Report report, Instant time, String who) {
    Edit now = new Edit(report);
    List<Named> changes = new ArrayList<>();
    for (Field field : Field.values()) {
      Change change =
          switch (field) {
            case TAGS -> listChange(time, who, field, now.tags, tags);
            case WATCHERS -> listChange(time, who, field, now.watchers, watchers);
            case OTHER -> listChange(time, who, field, now.audience, audience);
            default -> new Change(time, who, field, now.get(field), get(field));
          };
      if (!change.from().equals(change.to())) {
        changes.add(new Named(change, "groups"));
      }
    }
    for (Map.Entry<String, String> other : others) {
      changes.add(
          new Named(new Change(time, who, Field.OTHER, "", other.getValue()), other.getKey()));
    }
    return changes;
  }

  private static Change listChange(
      Instant time, String who, Field field, Set<String> before, Set<String> after) {
    return new Change(time, who, field, without(before, after), without(after, before));
  }

  private static String without(Collection<String> all, Set<String> left) {
    return String.join(", ", all.stream().filter(entry -> !left.contains(entry)).toList());
  }
}
