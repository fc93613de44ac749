package usher.triage.intake;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import usher.store.Notes;
import usher.tracker.Page;

/** Brings in what changed since the last poll. */
public record Poll(Project project) {
  static final Notes.Key<Instant> CURSOR = new Notes.Key<>("poll", Instant.class);

  /** A change is stamped when its request starts, and shows only once that has ended. */
  private static final Duration OVERLAP = Duration.ofMinutes(5);

  /** Returns the time since the poll before. Some reports may be left in the {@link LogQueue}. */
  public Duration run() {
    Notes notes = project.store().notes();
    Instant start = project.askTime();
    // If the tracker's clock was put back, changes since then are stamped before the cursor.
    Instant last = notes.get(CURSOR).filter(start::isAfter).orElse(start);
    Instant since = last.minus(OVERLAP);
    LogQueue logs = new LogQueue(project);
    Optional<String> position = Optional.of("");
    while (position.isPresent()) {
      project.shutdown().checkpoint();
      Page page = project.tracker().changedSince(project.config().query(), since, position.get());
      new Intake(project).take(logs.holdBack(page.reports()));
      position = page.next();
    }
    notes.put(CURSOR, start);
    logs.takeFirst();
    return Duration.between(last, start);
  }
}
