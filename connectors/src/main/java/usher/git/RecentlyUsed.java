package usher.git;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A map that forgets what was unused for longest, once its values weigh more than a limit. */
final class RecentlyUsed<K, V> {
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
  private final long limit;
  private final ToIntFunction<V> weight;
  private long total;

  RecentlyUsed(long limit, ToIntFunction<V> weight) {
    this.limit = limit;
    this.weight = weight;
  }

  @Nullable V get(K key) {
    return values.get(key);
  }

  /** Returns the values that were forgotten to make room. */
  List<V> put(K key, V value) {
    V replaced = values.put(key, value);
    total += weigh(value) - (replaced == null ? 0 : weigh(replaced));
    List<V> dropped = new ArrayList<>();
    for (Iterator<V> stalest = values.values().iterator(); total > limit; stalest.remove()) {
      V next = stalest.next();
      total -= weigh(next);
      dropped.add(next);
    }
    return dropped;
  }

  private long weigh(V value) {
    return Math.max(1, weight.applyAsInt(value));
  }
}
