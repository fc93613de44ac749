package usher.git;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A commit. Two are equal if they have the same repository and id.
 *
 * @param author after the {@code .mailmap} that was in force when it was committed
 * @param paths the files that it added, changed or removed; none for a merge
 * @param renamed the earlier authors whom this commit's change to {@code .mailmap} calls otherwise
 */
public record Commit(
    String repository,
    String id,
    Author author,
    Instant authored,
    Instant committed,
    String message,
    List<String> paths,
    boolean merge,
    Map<Author, Author> renamed) {
  private static final int HUGE = 100;

  /** Whether it is an import, a move or a reformatting, which says little of who knows a file. */
  public boolean huge() {
    return paths.size() > HUGE;
  }

  public String shortId() {
    return id.substring(0, Math.min(10, id.length()));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Commit that && id.equals(that.id) && repository.equals(that.repository);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }
}
