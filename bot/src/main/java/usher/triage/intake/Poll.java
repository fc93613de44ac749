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

  public void run() {
    Notes notes = project.store().notes();
    Instant start = project.askTime();
    // If the tracker's clock was put back, changes since then are stamped before the cursor.
    Instant since = notes.get(CURSOR).filter(start::isAfter).orElse(start).minus(OVERLAP);
    Optional<String> position = Optional.of("");
    while (position.isPresent()) {
      project.shutdown().checkpoint();
      Page page = project.tracker().changedSince(project.config().query(), since, position.get());
      new Intake(project).take(page.reports());
      position = page.next();
    }
    notes.put(CURSOR, start);
  }
}
