package usher.store;

import java.time.Instant;
import java.util.Optional;

/** The one switch that stops all writing. A running bot reads it before each write. */
public final class Pause {
  private static final Notes.Key<Instant> SINCE = new Notes.Key<>("paused", Instant.class);

  private final Notes notes;

  Pause(Notes notes) {
    this.notes = notes;
  }

  /** When the pause began; absent if there is none. */
  public Optional<Instant> since() {
    return notes.get(SINCE);
  }

  public void begin(Instant now) {
    notes.put(SINCE, since().orElse(now));
  }

  public void end() {
    notes.remove(SINCE);
  }
}
