package usher.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import usher.report.Report;

/** The reports that came up for triage: which still wait, and which are copies of one crash. */
public final class Tickets {
  public enum State {
    WAITING,
    DECIDED,
    SET_ASIDE
  }

  private final Database database;
  private final String project;

  Tickets(Database database, String project) {
    this.database = database;
    this.project = project;
  }

  /** Puts a report in line, or back in line. */
  public void enqueue(String id, Instant filed) {
    database.write(
        sql ->
            sql.execute(
                """
                INSERT INTO ticket (project, report_id, filed, state) VALUES (?, ?, ?, 'WAITING')
                ON CONFLICT (project, report_id)
                DO UPDATE SET state = 'WAITING', severe = NULL, copy_of = NULL""",
                project,
                id,
                filed.toEpochMilli()));
  }

  /** Puts reports in line at a maintainer's request, however old they are. */
  public void enqueueBacklog(List<Report> reports) {
    database.write(
        sql -> {
          for (Report report : reports) {
            enqueue(report.id(), report.filed());
            set(report.id(), "backlog", true);
          }
        });
  }

  public boolean isBacklog(String id) {
    return get(id, "backlog", Boolean.class).orElse(false);
  }

  /** Takes back that request for the reports that still wait, and says how many they are. */
  public int withdrawBacklog() {
    String withdraw = "UPDATE ticket SET backlog = FALSE WHERE project = ? AND backlog AND ";
    return database.change(
        sql -> {
          // These would come back in line later.
          sql.execute(withdraw + "(state = 'SET_ASIDE' OR copy_of IS NOT NULL)", project);
          return sql.execute(withdraw + "state = 'WAITING'", project);
        });
  }

  /** Oldest first. */
  public List<String> inState(State state) {
    return database.read(
        sql ->
            sql.select(
                    """
                    SELECT report_id FROM ticket WHERE project = ? AND state = ?
                    ORDER BY filed, length(report_id), report_id""",
                    project,
                    state)
                .mapTo(String.class)
                .list());
  }

  public Optional<State> state(String id) {
    return get(id, "state", State.class);
  }

  public void setState(String id, State state) {
    set(id, "state", state);
  }

  /** The probability that the report is severe, if it was worked out already. */
  public Optional<Double> severe(String id) {
    return get(id, "severe", Double.class);
  }

  public void setSevere(String id, double probability) {
    set(id, "severe", probability);
  }

  /** The first report of a crash among those filed since a time. */
  public Optional<String> firstOf(String crash, Instant since) {
    return database.read(
        sql ->
            sql.select(
                    """
                    SELECT report_id FROM ticket WHERE project = ? AND crash = ? AND filed >= ?
                    ORDER BY filed, length(report_id), report_id LIMIT 1""",
                    project,
                    crash,
                    since.toEpochMilli())
                .mapTo(String.class)
                .findOne());
  }

  public void setFirstOf(String id, String crash) {
    set(id, "crash", crash);
  }

  public void setCopyOf(String id, String first) {
    set(id, "copy_of", first);
  }

  /** How many later reports of the same crash were counted towards this one. */
  public int copiesOf(String id) {
    return database.read(
        sql ->
            sql.select("SELECT count(*) FROM ticket WHERE project = ? AND copy_of = ?", project, id)
                .mapTo(int.class)
                .one());
  }

  /** The report will not be triaged after all, so its copies go back in line. */
  public void releaseCopiesOf(String id) {
    database.write(
        sql -> {
          sql.execute(
              "UPDATE ticket SET crash = NULL, copy_of = NULL WHERE project = ? AND report_id = ?",
              project,
              id);
          sql.execute(
              "UPDATE ticket SET state = 'WAITING', copy_of = NULL WHERE project = ? AND copy_of = ?",
              project,
              id);
        });
  }

  private <T> Optional<T> get(String id, String column, Class<T> type) {
    String query = "SELECT %s FROM ticket WHERE project = ? AND report_id = ?".formatted(column);
    return database.read(sql -> sql.select(query, project, id).mapTo(type).findOne());
  }

  private void set(String id, String column, Object value) {
    String update = "UPDATE ticket SET %s = ? WHERE project = ? AND report_id = ?";
    database.write(sql -> sql.execute(update.formatted(column), value, project, id));
  }
}
