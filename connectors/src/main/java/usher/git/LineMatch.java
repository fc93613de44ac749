package usher.git;

import java.util.Arrays;
import java.util.BitSet;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.RawText;

/** Which line of a file's earlier version each of its lines comes from. */
final class LineMatch {
  static final int NEW = -1;

  /** How far from its expected place a reformatted line's original is looked for. */
  private static final int REACH = 30;

  private LineMatch() {}

  /**
   * For each line after, the index of its line before, or {@link #NEW}.
   *
   * @param cosmetic whether a changed line counts as the line that it most resembles
   */
  static int[] of(RawText before, RawText after, boolean cosmetic) {
    int[] from = new int[after.size()];
    Arrays.fill(from, NEW);
    LineDiff diff = LineDiff.of(before, after);
    int a = 0;
    int b = 0;
    while (b < from.length) {
      Edit edit = new Edit(a, diff.before().nextKept(a), b, diff.after().nextKept(b));
      if (cosmetic && edit.getType() == Edit.Type.REPLACE) {
        matchByLikeness(before, after, edit, from);
      }
      if (edit.getEndB() < from.length) {
        from[edit.getEndB()] = edit.getEndA();
      }
      a = edit.getEndA() + 1;
      b = edit.getEndB() + 1;
    }
    return from;
  }

  private static void matchByLikeness(RawText before, RawText after, Edit edit, int[] from) {
    BitSet[] originals = new BitSet[edit.getLengthA()];
    Arrays.setAll(originals, i -> letterPairs(before.getString(edit.getBeginA() + i)));
    int expected = 0;
    for (int line = edit.getBeginB(); line < edit.getEndB(); line++) {
      BitSet pairs = letterPairs(after.getString(line));
      int best = NEW;
      double bestScore = 0;
      int end = Math.min(originals.length, expected + REACH);
      for (int i = Math.max(0, expected - REACH); i < end; i++) {
        BitSet shared = (BitSet) pairs.clone();
        shared.and(originals[i]);
        // Of two that share as much, the closer in length wins, then the nearer.
        double score =
            shared.cardinality() - originals[i].cardinality() / 1e3 - Math.abs(i - expected) / 1e6;
        if (score > bestScore) {
          best = i;
          bestScore = score;
        }
      }
      if (best != NEW) {
        from[line] = edit.getBeginA() + best;
        expected = best + 1;
      }
    }
  }

  private static BitSet letterPairs(String line) {
    BitSet pairs = new BitSet();
    int previous = 0;
    for (int i = 0; i < line.length(); i++) {
      if (!Character.isWhitespace(line.charAt(i))) {
        int letter = Character.toLowerCase(line.charAt(i));
        pairs.set((previous * 67 + letter) % 2039);
        previous = letter;
      }
    }
    pairs.set(previous * 67 % 2039);
    return pairs;
  }
}
