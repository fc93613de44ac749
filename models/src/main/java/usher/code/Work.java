package usher.code;

import usher.git.Commit;
import usher.text.TermVector;

/**
 * A commit, as the memory keeps it.
 *
 * @param day of its committer time
 * @param words of its message and its files' names
 */
public record Work(Commit commit, double day, TermVector words) {
  private static final double USUAL_FILES = 4;

  /** How much it says of any one of its files: a sweeping change says little. */
  double focus() {
    return Math.sqrt(USUAL_FILES / Math.max(USUAL_FILES, commit.paths().size()));
  }
}
