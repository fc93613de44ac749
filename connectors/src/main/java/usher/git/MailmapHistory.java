package usher.git;

import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Applies each {@code .mailmap} from the time that it was committed. Today's would tell a replay
 * what was not yet known.
 */
final class MailmapHistory {
  private static final Logger LOG = LoggerFactory.getLogger(MailmapHistory.class);

  /** A commit's proper author, and the earlier authors that its own mailmap calls otherwise. */
  record Reading(Author author, Map<Author, Author> renamed) {}

  private final Trees trees;
  private final NavigableMap<Instant, Mailmap> versions = new TreeMap<>();
  private final Map<Author, Instant> firstSeen = new HashMap<>();

  MailmapHistory(Trees trees) {
    this.trees = trees;
  }

  /**
   * Reads one commit, after its ancestors.
   *
   * @param tree the commit's tree if it changed the mailmap
   */
  Reading next(Author signed, Instant committed, @Nullable ObjectId tree) {
    firstSeen.merge(signed, committed, (a, b) -> a.isBefore(b) ? a : b);
    Map.Entry<Instant, Mailmap> inForce = versions.floorEntry(committed);
    Mailmap before = inForce == null ? Mailmap.EMPTY : inForce.getValue();
    if (tree == null) {
      return new Reading(before.apply(signed), Map.of());
    }
    Mailmap after = read(tree, before);
    versions.put(committed, after);
    Map<Author, Author> renamed = new HashMap<>();
    firstSeen.forEach(
        (author, since) -> {
          if (!since.isAfter(committed) && !before.apply(author).equals(after.apply(author))) {
            renamed.put(before.apply(author), after.apply(author));
          }
        });
    return new Reading(after.apply(signed), Map.copyOf(renamed));
  }

  private Mailmap read(ObjectId tree, Mailmap otherwise) {
    try {
      return new Mailmap(trees.lines(tree, Mailmap.PATH));
    } catch (IOException e) {
      LOG.debug("Cannot read a version of .mailmap", e);
      return otherwise;
    }
  }
}
