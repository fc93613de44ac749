package usher.schedule;

import static usher.store.Decision.words;

import java.time.Instant;
import usher.store.Notes;

/**
 * How a job last went.
 *
 * @param started for a job that never ran, when it was first scheduled
 * @param error empty if there was none
 */
public record LastRun(Instant started, long millis, String error) {

  static Notes.Key<LastRun> key(Task task) {
    return new Notes.Key<>("job " + words(task), LastRun.class);
  }
}
