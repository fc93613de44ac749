package usher.sandbox;

import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import usher.archive.BugFields;
import usher.json.Json;
import usher.report.Field;
import usher.report.Report;

/**
 * Bugzilla's search. Like the real one, it ignores any parameter or order that it does not know.
 */
final class BugzillaSearch {
  private final Site site;
  private final Records records;

  BugzillaSearch(Site site, Records records) {
    this.site = site;
    this.records = records;
  }

  List<Report> find(BugzillaRequest call) {
    List<String> order = call.list("order");
    NavigableMap<String, Report> range = range(call);
    Stream<Report> found =
        (order.contains("bug_id DESC") ? range.descendingMap() : range)
            .values().stream().filter(filter(call)).filter(call::sees);
    if (!order.isEmpty()) {
      found = sorted(found, order.get(0));
    }
    int limit = number(call, "limit");
    if (call.first("offset").isPresent() && call.first("limit").isEmpty()) {
      throw new BugzillaError(50, "The function Bug.search() requires a limit argument.");
    }
    return limit == 0
        ? found.limit(site.resultCap).toList()
        : found.skip(number(call, "offset")).limit(Math.min(limit, site.resultCap)).toList();
  }

  /** Narrows by id through the index, so that a page costs no more than its own length. */
  private NavigableMap<String, Report> range(BugzillaRequest call) {
    NavigableMap<String, Report> range = records.byId();
    if (!call.list("id").isEmpty()) {
      NavigableMap<String, Report> listed = new TreeMap<>(range.comparator());
      call.list("id").stream()
          .map(range::get)
          .filter(Objects::nonNull)
          .forEach(report -> listed.put(report.id(), report));
      range = listed;
    }
    if (!call.all("f1").contains("bug_id")) {
      return range;
    }
    String bound = call.first("v1").orElse("0");
    return switch (call.first("o1").orElse("")) {
      case "greaterthan" -> range.tailMap(bound, false);
      case "lessthan" -> range.headMap(bound, false);
      default -> range;
    };
  }

  private static Predicate<Report> filter(BugzillaRequest call) {
    Instant filed = since(call, "creation_time");
    Instant changed = since(call, "last_change_time");
    Predicate<Report> filter =
        report -> !report.filed().isBefore(filed) && !report.lastChanged().isBefore(changed);
    for (Field field : List.of(Field.PRODUCT, Field.COMPONENT, Field.STATUS, Field.RESOLUTION)) {
      List<String> wanted =
          call.all(BugFields.name(field)).stream().map(v -> BugFields.value(field, v)).toList();
      if (!wanted.isEmpty()) {
        filter =
            filter.and(report -> wanted.stream().anyMatch(report.get(field)::equalsIgnoreCase));
      }
    }
    Optional<String> assignee = call.first("assigned_to").map(Site::lower);
    return filter.and(report -> report.get(Field.ASSIGNEE).contains(assignee.orElse("")));
  }

  private static Stream<Report> sorted(Stream<Report> reports, String order) {
    Comparator<Report> ascending =
        Comparator.comparing(order.startsWith("opendate") ? Report::filed : Report::lastChanged);
    return order.startsWith("opendate") || order.startsWith("changeddate")
        ? reports.sorted(order.endsWith(" DESC") ? ascending.reversed() : ascending)
        : reports;
  }

  private static Instant since(BugzillaRequest call, String name) {
    try {
      return parameter(call, name)
          .time(name)
          .map(time -> time.truncatedTo(ChronoUnit.SECONDS))
          .orElse(Instant.MIN);
    } catch (JsonParseException e) {
      throw new BugzillaError(56, "That is not a legal date.");
    }
  }

  private static int number(BugzillaRequest call, String name) {
    return call.first(name).isPresent() ? (int) parameter(call, name).number(name) : 0;
  }

  private static Json parameter(BugzillaRequest call, String name) {
    return new Json(Shapes.object(name, new JsonPrimitive(call.first(name).orElse(""))));
  }
}
