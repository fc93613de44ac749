package usher.git;

import java.time.Instant;
import java.util.List;

/**
 * A project's repositories, taken as one. It is thread-safe, and no method throws for what cannot
 * be reached or read: that part is absent from the answers.
 */
public interface Codebase extends AutoCloseable {
  /**
   * Every commit, by committer time. It is the same list until a fetch changes the history. A fetch
   * can bring commits that are older than known ones, as when a branch is merged.
   */
  List<Commit> commits();

  /**
   * The code that a report is about: in each repository, the tag or commit for its version if there
   * was one by then, or else the last commit before it.
   *
   * @param version as the report states it, or empty
   */
  Snapshot at(Instant filed, String version);

  /** Brings the mirrors up to date, and reads the commits that are new. */
  void fetch();

  /** A sentence for each repository that could not be fetched or read at the last try. */
  List<String> problems();

  @Override
  void close();
}
