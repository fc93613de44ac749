package usher.git;

import java.util.BitSet;

/**
 * A short way from one sequence to another, by the linear-space method of Myers, "An O(ND)
 * Difference Algorithm and Its Variations" (1986). JGit has it too, but breaks ties otherwise than
 * git, which moves about one line in a hundred to another commit, and does not bound its time.
 */
final class EditPath {
  /** After this many edits without the two searches meeting, the way need not be the shortest. */
  private static final int PATIENCE = 256;

  final BitSet removed = new BitSet();
  final BitSet added = new BitSet();

  private final int[] a;
  private final int[] b;

  /** How far into {@code a} each search has come on each diagonal, which is x - y + zero. */
  private final int[] forward;

  private final int[] backward;
  private final int zero;

  private record Point(int x, int y) {}

  EditPath(int[] a, int[] b) {
    this.a = a;
    this.b = b;
    this.zero = b.length + 1;
    this.forward = new int[a.length + b.length + 3];
    this.backward = new int[forward.length];
    compare(0, 0, a.length, b.length);
  }

  private void compare(int x, int y, int endX, int endY) {
    while (true) {
      for (; x < endX && y < endY && a[x] == b[y]; y++) {
        x++;
      }
      for (; x < endX && y < endY && a[endX - 1] == b[endY - 1]; endY--) {
        endX--;
      }
      if (x == endX || y == endY) {
        removed.set(x, endX);
        added.set(y, endY);
        return;
      }
      Point middle = middle(new Point(x, y), new Point(endX, endY));
      compare(x, y, middle.x(), middle.y());
      x = middle.x();
      y = middle.y();
    }
  }

  private Point middle(Point start, Point end) {
    int lowest = start.x() - end.y() + zero;
    int highest = end.x() - start.y() + zero;
    Band ahead = new Band(start.x() - start.y() + zero, lowest, highest);
    Band behind = new Band(end.x() - end.y() + zero, lowest, highest);
    forward[ahead.low] = start.x();
    backward[behind.low] = end.x();
    boolean odd = (ahead.low - behind.low) % 2 != 0;
    for (int edits = 1; ; edits++) {
      Point furthest = start;
      ahead.widen(forward, -1);
      for (int k = ahead.high; k >= ahead.low; k -= 2) {
        int x = Math.max(forward[k - 1] + 1, forward[k + 1]);
        int y = x - k + zero;
        for (; x < end.x() && y < end.y() && a[x] == b[y]; y++) {
          x++;
        }
        forward[k] = x;
        if (odd && behind.holds(k) && backward[k] <= x) {
          return new Point(x, y);
        }
        if (edits >= PATIENCE && x <= end.x() && y <= end.y() && x + y > furthest.x + furthest.y) {
          furthest = new Point(x, y);
        }
      }
      behind.widen(backward, Integer.MAX_VALUE);
      for (int k = behind.high; k >= behind.low; k -= 2) {
        int x = Math.min(backward[k - 1], backward[k + 1] - 1);
        int y = x - k + zero;
        for (; x > start.x() && y > start.y() && a[x - 1] == b[y - 1]; y--) {
          x--;
        }
        backward[k] = x;
        if (!odd && ahead.holds(k) && x <= forward[k]) {
          return new Point(x, y);
        }
      }
      if (edits >= PATIENCE && !furthest.equals(start) && !furthest.equals(end)) {
        return furthest;
      }
    }
  }

  /** The diagonals that a search has reached. */
  private static final class Band {
    private final int lowest;
    private final int highest;
    int low;
    int high;

    Band(int diagonal, int lowest, int highest) {
      this.lowest = lowest;
      this.highest = highest;
      low = diagonal;
      high = diagonal;
    }

    /** One more edit. At an edge the band steps back, to keep to every second diagonal. */
    void widen(int[] reach, int nowhere) {
      if (low > lowest) {
        reach[--low - 1] = nowhere;
      } else {
        low++;
      }
      if (high < highest) {
        reach[++high + 1] = nowhere;
      } else {
        high--;
      }
    }

    boolean holds(int diagonal) {
      return low <= diagonal && diagonal <= high;
    }
  }
}
