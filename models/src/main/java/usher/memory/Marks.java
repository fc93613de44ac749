package usher.memory;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one report has added to the tallies, kept so that it can be taken back. */
final class Marks {
  private static final Trail[] TRAILS = Trail.values();

  private final List<Map<Trail, Tally>> scopes;

  /** Each trail's newest mark. Every signal reads these for every neighbour, so they lie close. */
  private final @Nullable Mark[] newest = new Mark[TRAILS.length];

  private record Mark(String value, double day, @Nullable Mark older) {}

  Marks(List<Map<Trail, Tally>> scopes) {
    this.scopes = scopes;
  }

  /** Counts one of a trail's many values, unless it is counted already. */
  void add(Trail trail, String value, double day) {
    if (!value.isEmpty() && !has(trail, value)) {
      // One copy of each name, which also makes comparing them quick.
      Mark mark = new Mark(value.intern(), day, newest[trail.ordinal()]);
      newest[trail.ordinal()] = mark;
      count(trail, mark, 1);
    }
  }

  /** Makes this a trail's only value; the empty string leaves none. True if that is a change. */
  boolean replace(Trail trail, String value, double day) {
    Mark old = newest[trail.ordinal()];
    if (value.equals(old == null ? "" : old.value())) {
      return false;
    }
    if (old != null) {
      count(trail, old, -1);
      newest[trail.ordinal()] = null;
    }
    add(trail, value, day);
    return true;
  }

  boolean has(Trail trail, String value) {
    Mark mark = newest[trail.ordinal()];
    while (mark != null && !mark.value().equals(value)) {
      mark = mark.older();
    }
    return mark != null;
  }

  void forEach(Trail trail, Consumer<String> action) {
    for (Mark mark = newest[trail.ordinal()]; mark != null; mark = mark.older()) {
      action.accept(mark.value());
    }
  }

  int count(Trail trail) {
    int count = 0;
    for (Mark mark = newest[trail.ordinal()]; mark != null; mark = mark.older()) {
      count++;
    }
    return count;
  }

  /** Takes every mark out of the tallies (minus one), or puts it back (one). */
  void countAll(int weight) {
    for (Trail trail : TRAILS) {
      for (Mark mark = newest[trail.ordinal()]; mark != null; mark = mark.older()) {
        count(trail, mark, weight);
      }
    }
  }

  private void count(Trail trail, Mark mark, int weight) {
    for (Map<Trail, Tally> scope : scopes) {
      scope.computeIfAbsent(trail, t -> new Tally()).add(mark.value(), mark.day(), weight);
    }
  }
}
