package usher.git;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The history behind one commit, in time order. */
final class Timeline {
  private final Node tip;
  private final List<Commit> commits;

  /**
   * The first-parent chain alone can skip years, where the main branch was once merged into a side
   * branch. But a history that was merged in from another repository has other files. So these are
   * all the descendants of the first-parent root.
   */
  private final NavigableMap<Instant, Node> revisions = new TreeMap<>();

  Timeline(Node tip) {
    this.tip = tip;
    List<Node> history = ancestors(tip);
    Set<Node> heirs = new HashSet<>();
    for (Node node : history) {
      if (node.commit.id().equals(tip.root) || node.parents.stream().anyMatch(heirs::contains)) {
        heirs.add(node);
        revisions.put(node.commit.committed(), node);
      }
    }
    commits = history.stream().map(node -> node.commit).toList();
  }

  boolean endsAt(Node node) {
    return tip.equals(node);
  }

  /** Parents before their children. */
  List<Commit> commits() {
    return commits;
  }

  Optional<Node> lastBefore(Instant time) {
    return Optional.ofNullable(revisions.lowerEntry(time)).map(Map.Entry::getValue);
  }

  private static List<Node> ancestors(Node tip) {
    Set<Node> seen = new HashSet<>(Set.of(tip));
    Deque<Node> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      pending.pop().parents.stream().filter(seen::add).forEach(pending::push);
    }
    List<Node> history = new ArrayList<>(seen);
    history.sort(Comparator.comparingInt(node -> node.number));
    return history;
  }
}
