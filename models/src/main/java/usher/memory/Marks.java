package usher.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What one report has added to the tallies, kept so that it can be taken back. */
final class Marks {
  private final List<Map<Trail, Tally>> scopes;
  private final List<Mark> marks = new ArrayList<>();

  private record Mark(Trail trail, String value, double day) {}

  Marks(List<Map<Trail, Tally>> scopes) {
    this.scopes = scopes;
  }

  /** Counts one of a trail's many values, unless it is counted already. */
  void add(Trail trail, String value, double day) {
    if (!value.isEmpty() && !has(trail, value)) {
      Mark mark = new Mark(trail, value, day);
      marks.add(mark);
      count(mark, 1);
    }
  }

  /** Makes this a trail's only value; the empty string leaves none. True if that is a change. */
  boolean replace(Trail trail, String value, double day) {
    for (int i = 0; i < marks.size(); i++) {
      if (marks.get(i).trail() == trail) {
        if (marks.get(i).value().equals(value)) {
          return false;
        }
        count(marks.remove(i), -1);
        add(trail, value, day);
        return true;
      }
    }
    add(trail, value, day);
    return !value.isEmpty();
  }

  void forEach(Trail trail, Consumer<String> action) {
    for (Mark mark : marks) {
      if (mark.trail() == trail) {
        action.accept(mark.value());
      }
    }
  }

  int count(Trail trail) {
    return (int) marks.stream().filter(mark -> mark.trail() == trail).count();
  }

  /** Takes every mark out of the tallies (minus one), or puts it back (one). */
  void countAll(int weight) {
    marks.forEach(mark -> count(mark, weight));
  }

  private boolean has(Trail trail, String value) {
    for (Mark mark : marks) {
      if (mark.trail() == trail && mark.value().equals(value)) {
        return true;
      }
    }
    return false;
  }

  private void count(Mark mark, int weight) {
    for (Map<Trail, Tally> scope : scopes) {
      scope.computeIfAbsent(mark.trail(), t -> new Tally()).add(mark.value(), mark.day(), weight);
    }
  }
}
