package usher.git;

import java.util.BitSet;
import org.eclipse.jgit.diff.RawText;

/** One side of a diff: a file's lines, and which of them changed. */
final class ChangedLines {
  private static final int MAX_SLIDE = 100;

  private final RawText text;
  private final int[] numbers;
  private final BitSet changed = new BitSet();

  /** Equal lines have equal numbers. Those from start to end count as changed until kept. */
  ChangedLines(RawText text, int[] numbers, int start, int end) {
    this.text = text;
    this.numbers = numbers;
    changed.set(start, end);
  }

  /** Marks some lines as unchanged, but for those at the edited indices. */
  void keep(int[] lines, BitSet edited) {
    for (int i = 0; i < lines.length; i++) {
      changed.set(lines[i], edited.get(i));
    }
  }

  /** The first unchanged line from this one on, or the number of lines. */
  int nextKept(int line) {
    return changed.nextClearBit(line);
  }

  /**
   * A run of changed lines can slide where the line after it repeats its first. This puts each run
   * opposite a change on the other side if it can, and else where it cuts the code most naturally.
   */
  void settle(ChangedLines other) {
    // The other side's unchanged lines pair off with ours, so a count of them is a place on both.
    BitSet otherChangesAt = other.changesByLinesKept();
    int kept = 0;
    int end = 0;
    for (int start = changed.nextSetBit(0); start >= 0; start = changed.nextSetBit(end)) {
      kept += start - end;
      end = nextKept(start);
      int size;
      int room;
      do {
        size = end - start;
        for (; start > 0 && numbers[start - 1] == numbers[end - 1]; kept--) {
          changed.clear(--end);
          changed.set(start - 1);
          start = changed.previousClearBit(start - 1) + 1;
        }
        for (room = 0; end < numbers.length && numbers[start] == numbers[end]; room++, kept++) {
          changed.clear(start++);
          changed.set(end);
          end = nextKept(end);
        }
      } while (size != end - start);
      if (room > 0) {
        int opposite = otherChangesAt.previousSetBit(kept);
        int up =
            opposite >= 0 && opposite >= kept - room ? kept - opposite : natural(start, end, room);
        changed.clear(start, end);
        changed.set(start - up, end - up);
        end -= up;
        kept -= up;
      }
    }
  }

  private BitSet changesByLinesKept() {
    BitSet places = new BitSet();
    int passed = 0;
    for (int line = changed.nextSetBit(0); line >= 0; line = changed.nextSetBit(line + 1)) {
      places.set(line - passed++);
    }
    return places;
  }

  private int natural(int start, int end, int room) {
    int best = Math.min(room, Math.min(end - start + 1, MAX_SLIDE));
    Cut bestCuts = Cut.at(text, start - best).plus(Cut.at(text, end - best));
    for (int up = best - 1; up >= 0; up--) {
      Cut cuts = Cut.at(text, start - up).plus(Cut.at(text, end - up));
      if (!cuts.isWorseThan(bestCuts)) {
        best = up;
        bestCuts = cuts;
      }
    }
    return best;
  }
}
