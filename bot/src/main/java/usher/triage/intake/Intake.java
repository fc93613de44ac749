package usher.triage.intake;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import usher.report.Report;
import usher.store.Decision.Outcome;
import usher.store.ProjectStore;
import usher.store.StoreException;
import usher.store.Tickets.State;
import usher.trace.Crash;
import usher.tracker.TrackerException;

/**
 * Takes reports from the tracker into the store, and puts those that need triage in line. Nothing
 * restricted gets past it. Taking a report twice does no harm.
 */
public record Intake(Project project) {
  private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

  /** Stores all the reports or none, but for any that cannot be processed. */
  public void take(List<Report> reports) {
    ProjectStore store = project.store();
    Optional<Import.Cursor> imported = store.notes().get(Import.CURSOR);
    Instant oldest = imported.map(Import.Cursor::since).orElse(Instant.MIN);
    Instant onDuty = imported.map(Import.Cursor::started).orElse(Instant.MAX);
    List<String> restricted = new ArrayList<>();
    List<Report> changed = new ArrayList<>();
    List<Report> due = new ArrayList<>();
    for (Report report : reports) {
      Optional<Report> stored = store.reports().find(report.id());
      boolean ours = project.isNew(report) || !report.filed().isBefore(onDuty);
      if (project.config().isRestricted(report.audience())) {
        restricted.add(report.id());
        if (ours && store.tickets().state(report.id()).isEmpty()) {
          due.add(report);
        }
      } else if (stored.isPresent() || !report.filed().isBefore(oldest)) {
        try {
          // Old reports' logs would cost an import a request each.
          Report current = withLogs(report, stored, project.isNew(report));
          if (!stored.equals(Optional.of(current))) {
            if (stored.isEmpty() ? ours : deservesAnotherLook(stored.get(), current)) {
              due.add(current);
            }
            changed.add(current);
          }
        } catch (TrackerException | StoreException | CancellationException e) {
          throw e;
        } catch (RuntimeException | StackOverflowError e) {
          setAside(report, e);
        }
      }
    }
    store.forget(restricted, project.now());
    if (changed.isEmpty() && due.isEmpty()) {
      return;
    }
    Verdicts verdicts = new Verdicts(project, project.site().profile());
    store.save(
        changed,
        project.now(),
        () -> {
          due.forEach(report -> store.tickets().enqueue(report.id(), report.filed()));
          changed.forEach(verdicts::update);
        });
  }

  /**
   * The report as it stands now, which is also stored. It includes restricted comments, which show
   * who has acted on it. Absent if the report is gone or restricted.
   */
  public Optional<Report> reread(String id) {
    List<Report> found = project.tracker().read(List.of(id));
    if (found.isEmpty()) {
      project.store().forget(List.of(id), project.now());
      return Optional.empty();
    }
    take(found);
    Report report = found.get(0);
    return project
        .store()
        .reports()
        .find(id)
        .map(stored -> report.toBuilder().attachments(stored.attachments()).build());
  }

  /** A report of any age as Usher would read it, without storing it. */
  public Report withLogs(Report report) {
    return withLogs(report, Optional.empty(), true);
  }

  private Report withLogs(Report report, Optional<Report> stored, boolean download) {
    return new Logs(project).readInto(withoutRestricted(report), stored, download);
  }

  public static Report withoutRestricted(Report report) {
    return report.toBuilder()
        .comments(report.comments().stream().filter(comment -> !comment.restricted()).toList())
        .attachments(report.attachments().stream().filter(file -> !file.restricted()).toList())
        .build();
  }

  /** A digest of the report's stack traces; empty if it has none. */
  public static String trace(Report report) {
    return Crash.of(report)
        .map(crash -> Integer.toHexString(crash.frames().toString().hashCode()))
        .orElse("");
  }

  private boolean deservesAnotherLook(Report before, Report now) {
    return project.isNew(now)
        && (!trace(now).equals(trace(before))
            || project.store().tickets().state(now.id()).equals(Optional.of(State.SET_ASIDE)));
  }

  private void setAside(Report report, Throwable failure) {
    LOG.warn("{} {} could not be read", project.name(), report.id(), failure);
    project.record(report.id(), Outcome.SET_ASIDE, "it could not be read: " + failure.getClass());
  }
}
