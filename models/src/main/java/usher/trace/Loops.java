package usher.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collapses recursion: a run of calls that repeats at once is kept one time.
 *
 * <p>Items go on a stack. After each, the stack's end is compared with the stretch before it by a
 * rolling hash, for the periods that the item's latest occurrences suggest.
 */
final class Loops {
  /** A loop is missed only if each of its calls occurs more often than this in a single turn. */
  private static final int PERIODS_TRIED = 32;

  private static final long BASE = 0x9E3779B97F4A7C15L;

  private Loops() {}

  static <T> List<T> collapse(List<T> items) {
    List<T> stack = new ArrayList<>();
    Map<T, Integer> latest = new HashMap<>();
    int[] previous = new int[items.size()];
    long[] hash = new long[items.size() + 1];
    long[] power = new long[items.size() + 1];
    power[0] = 1;
    for (T item : items) {
      int top = stack.size();
      int size = top + 1;
      stack.add(item);
      previous[top] = latest.getOrDefault(item, -1);
      latest.put(item, top);
      hash[size] = hash[top] * BASE + item.hashCode();
      power[size] = power[top] * BASE;
      int same = previous[top];
      for (int tried = 0; tried < PERIODS_TRIED && 2 * (same + 1) >= size; tried++) {
        int middle = same + 1;
        int period = size - middle;
        int start = middle - period;
        if (hash[size] - hash[middle] * power[period] == hash[middle] - hash[start] * power[period]
            && stack.subList(start, middle).equals(stack.subList(middle, size))) {
          for (int i = top; i >= middle; i--) {
            latest.put(stack.remove(i), previous[i]);
          }
          break;
        }
        same = previous[same];
      }
    }
    return stack;
  }
}
