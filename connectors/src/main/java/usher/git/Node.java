package usher.git;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/** A commit's place in the graph. */
final class Node {
  /** Greater than that of any ancestor. */
  final int number;

  /** The id of the commit at which its first parents end. */
  final String root;

  final ObjectId tree;
  final List<Node> parents;
  final Commit commit;
  private final int @Nullable [] changed;

  /**
   * Makes a node of a commit whose parents have theirs.
   *
   * @param changed the paths that differ from the first parent's; null if its tree is unreadable
   */
  Node(int number, ObjectId tree, List<Node> parents, Commit commit, int @Nullable [] changed) {
    this.number = number;
    this.root = parents.isEmpty() ? commit.id() : parents.get(0).root;
    this.tree = tree;
    this.parents = parents;
    this.commit = commit;
    this.changed = changed;
  }

  /** The nearest commit along first parents, this one included, that may have changed the path. */
  Node lastToChange(int path) {
    Node node = this;
    while (node.changed != null
        && Arrays.binarySearch(node.changed, path) < 0
        && !node.parents.isEmpty()) {
      node = node.parents.get(0);
    }
    return node;
  }
}
