package usher.git;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.RawText;

/**
 * The lines that differ between two versions of a file. Many diffs are equally short; this picks
 * much as git does, so that Usher names the commit that a developer's own {@code git blame} shows.
 */
record LineDiff(ChangedLines before, ChangedLines after) {
  private static final int NEIGHBOURHOOD = 100;

  static LineDiff of(RawText before, RawText after) {
    Map<ByteBuffer, Integer> numbers = new HashMap<>(2 * after.size());
    int[] a = numbered(before, numbers);
    int[] b = numbered(after, numbers);
    int shorter = Math.min(a.length, b.length);
    int head = 0;
    while (head < shorter && a[head] == b[head]) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter && a[a.length - 1 - tail] == b[b.length - 1 - tail]) {
      tail++;
    }
    int[] placesA = worthMatching(a, counts(b, numbers.size()), head, a.length - tail);
    int[] placesB = worthMatching(b, counts(a, numbers.size()), head, b.length - tail);
    EditPath path = new EditPath(at(a, placesA), at(b, placesB));
    ChangedLines linesA = new ChangedLines(before, a, head, a.length - tail);
    ChangedLines linesB = new ChangedLines(after, b, head, b.length - tail);
    linesA.keep(placesA, path.removed);
    linesB.keep(placesB, path.added);
    linesA.settle(linesB);
    linesB.settle(linesA);
    return new LineDiff(linesA, linesB);
  }

  /** Equal lines get equal numbers. */
  private static int[] numbered(RawText text, Map<ByteBuffer, Integer> numbers) {
    int[] lines = new int[text.size()];
    for (int i = 0; i < lines.length; i++) {
      ByteBuffer line = text.getRawString(i);
      // With its line break, which only the last line can lack.
      line.limit(Math.min(line.capacity(), line.limit() + 1));
      lines[i] = numbers.computeIfAbsent(line, unused -> numbers.size());
    }
    return lines;
  }

  private static int[] counts(int[] lines, int distinct) {
    int[] counts = new int[distinct];
    Arrays.stream(lines).forEach(number -> counts[number]++);
    return counts;
  }

  private static int[] at(int[] lines, int[] places) {
    return Arrays.stream(places).map(place -> lines[place]).toArray();
  }

  /**
   * Leaves out the lines that the other version lacks, and commonplace ones, such as a lone brace,
   * that lie amid those: matching them would credit bits of new code to old commits.
   */
  private static int[] worthMatching(int[] lines, int[] countsInOther, int start, int end) {
    int common = Math.min(1024, 1 << ((33 - Integer.numberOfLeadingZeros(lines.length)) / 2));
    int[] matches = at(countsInOther, Arrays.copyOfRange(lines, start, end));
    return IntStream.range(0, matches.length)
        .filter(i -> matches[i] > 0 && (matches[i] < common || !isAmidNew(matches, i, common)))
        .map(i -> start + i)
        .toArray();
  }

  private static boolean isAmidNew(int[] matches, int line, int common) {
    int fresh = 0;
    int commonplace = 2;
    for (int step = -1; step <= 1; step += 2) {
      int freshBefore = fresh;
      for (int i = line + step; i >= 0 && i < matches.length; i += step) {
        if (Math.abs(i - line) > NEIGHBOURHOOD || (matches[i] > 0 && matches[i] < common)) {
          break;
        } else if (matches[i] == 0) {
          fresh++;
        } else {
          commonplace++;
        }
      }
      if (fresh == freshBefore) {
        return false;
      }
    }
    return fresh > 3 * commonplace;
  }
}
