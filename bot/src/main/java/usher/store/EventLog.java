package usher.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jdbi.v3.core.statement.PreparedBatch;
import usher.report.Event;
import usher.report.Report;

/** A project's events, numbered in the order in which Usher heard of them. */
public final class EventLog {
  /** Events, and the number up to which the log was read for them. */
  public record Stretch(List<Event> events, long upTo) {}

  private static final Map<String, Class<?>> KINDS =
      Arrays.stream(Event.class.getPermittedSubclasses())
          .collect(Collectors.toMap(Class::getSimpleName, kind -> kind));

  private final Database database;
  private final String project;

  EventLog(Database database, String project) {
    this.database = database;
    this.project = project;
  }

  /** The latest event's number; 0 if there is none. */
  public long last() {
    return database.read(
        sql ->
            sql.select("SELECT number FROM event_counter WHERE project = ?", project)
                .mapTo(long.class)
                .findOne()
                .orElse(0L));
  }

  /** The events up to a number that still hold, in time order. */
  public List<Event> inTimeOrder(long upTo) {
    // A retraction deleted the rows that it voids, so here it has nothing left to say.
    return select("number <= ?", upTo).stream()
        .filter(event -> !(event instanceof Event.Retracted))
        .sorted(Event.TIME_ORDER)
        .toList();
  }

  /** The events after a number, retractions included, in the log's order. */
  public Stretch after(long number) {
    long upTo = last();
    return new Stretch(select("number > ? AND number <= ?", number, upTo), upTo);
  }

  /** Makes these the only events. Their numbers go on from the earlier ones. */
  public void replaceAll(List<Event> events) {
    database.write(
        sql -> {
          sql.execute("DELETE FROM event WHERE project = ?", project);
          append(events);
        });
  }

  /** Appends what is new in the reports, and says whether any had to be retracted first. */
  boolean catchUp(List<Report> reports, Instant now) {
    List<Event> added = new ArrayList<>();
    boolean retracted = false;
    for (Report report : reports) {
      List<Event> logged = select("report_id = ?", report.id());
      List<Event> current = Event.of(report);
      Revision revision = Revision.between(logged, current);
      if (revision.rewritten()) {
        retract(report.id(), now);
        retracted = true;
      } else if (!logged.isEmpty() && !logged.contains(current.get(0))) {
        refreshFiling(current.get(0));
      }
      added.addAll(revision.events());
    }
    added.sort(Event.TIME_ORDER);
    append(added);
    return retracted;
  }

  /** The real names of people who came later are in no other event. */
  private void refreshFiling(Event filed) {
    database.write(
        sql ->
            sql.execute(
                "UPDATE event SET body = ? WHERE project = ? AND report_id = ? AND kind = ?",
                Json.GSON.toJson(filed),
                project,
                filed.reportId(),
                kindOf(filed)));
  }

  void retract(String reportId, Instant now) {
    database.write(
        sql -> {
          sql.execute("DELETE FROM event WHERE project = ? AND report_id = ?", project, reportId);
          append(List.of(new Event.Retracted(reportId, now)));
        });
  }

  private void append(List<Event> events) {
    if (events.isEmpty()) {
      return;
    }
    database.write(
        sql -> {
          sql.execute(
              """
              INSERT INTO event_counter VALUES (?, ?) ON CONFLICT (project)
              DO UPDATE SET number = event_counter.number + excluded.number""",
              project,
              events.size());
          long number = last() - events.size();
          PreparedBatch batch = sql.prepareBatch("INSERT INTO event VALUES (?, ?, ?, ?, ?)");
          for (Event event : events) {
            batch.add(project, ++number, event.reportId(), kindOf(event), Json.GSON.toJson(event));
            if (batch.size() == 1000) {
              batch.execute();
            }
          }
          batch.execute();
        });
  }

  private List<Event> select(String condition, Object... values) {
    String query = "SELECT kind, body FROM event WHERE %s AND project = ? ORDER BY number";
    return database.read(
        sql ->
            sql.select(query.formatted(condition), values)
                .bind(values.length, project)
                .map((row, context) -> parse(row.getString(1), row.getString(2)))
                .list());
  }

  private static String kindOf(Event event) {
    return event.getClass().getSimpleName();
  }

  private static Event parse(String kind, String body) {
    return (Event) Json.GSON.fromJson(body, Objects.requireNonNull(KINDS.get(kind)));
  }
}
