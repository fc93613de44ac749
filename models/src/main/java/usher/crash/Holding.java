package usher.crash;

import java.util.Arrays;

/**
 * The lines of one file that blame gives to one person. There is at least one.
 *
 * @param lines numbered from 1, ascending
 * @param ages of each line when the report was filed, in milliseconds
 * @param commits how many different ages there are: about the number of surviving commits
 */
public record Holding(int[] lines, long[] ages, int commits, long newest, long oldest) {
  static final double YEAR_MILLIS = 365 * 86_400_000.0;

  static Holding of(int[] lines, long[] ages) {
    long[] sorted = ages.clone();
    Arrays.sort(sorted);
    int commits = 1;
    for (int i = 1; i < sorted.length; i++) {
      commits += sorted[i] == sorted[i - 1] ? 0 : 1;
    }
    return new Holding(lines, ages, commits, sorted[0], sorted[sorted.length - 1]);
  }

  /** 1 for a line written just now, and 1/e for one that is a year old. */
  static double recency(long age) {
    return Math.exp(-age / YEAR_MILLIS);
  }

  public int count() {
    return lines.length;
  }

  public boolean has(int line) {
    return Arrays.binarySearch(lines, line) >= 0;
  }

  /** The index of the line that is nearest to this one. */
  public int nearest(int line) {
    int after = indexFrom(line);
    return after == lines.length || (after > 0 && line - lines[after - 1] < lines[after] - line)
        ? after - 1
        : after;
  }

  public int distance(int line) {
    return Math.abs(lines[nearest(line)] - line);
  }

  /** How many lie at most {@code reach} lines from this one. */
  public int around(int line, int reach) {
    return indexFrom(line + reach + 1) - indexFrom(line - reach);
  }

  /** How many come from the person's latest change. */
  int newestCount() {
    return (int) Arrays.stream(ages).filter(age -> age == newest).count();
  }

  private int indexFrom(int line) {
    int found = Arrays.binarySearch(lines, line);
    return found >= 0 ? found : -found - 1;
  }
}
