package usher.tracker.youtrack;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How far a list has been read, newest first. It names a place in the order, which stays true when
 * issues come and go. The offset is only where to start looking for that place.
 *
 * @param stamp the time of the last issue read, in milliseconds
 * @param numbers by project, the number of the last issue read with that very stamp
 */
record Position(int offset, long stamp, Map<String, Long> numbers) {
  static final Position START = new Position(0, Long.MAX_VALUE, Map.of());

  /** An entry of a list. */
  record Row(String id, String project, long number, long stamp, boolean draft) {}

  static Position parse(String text) {
    if (text.isEmpty()) {
      return START;
    }
    List<String> words = List.of(text.split(" ", -1));
    Map<String, Long> numbers = new TreeMap<>();
    for (int i = 2; i < words.size(); i += 2) {
      numbers.put(words.get(i), Long.valueOf(words.get(i + 1)));
    }
    return new Position(Integer.parseInt(words.get(0)), Long.parseLong(words.get(1)), numbers);
  }

  String text() {
    StringBuilder text = new StringBuilder(offset + " " + stamp);
    numbers.forEach(
        (project, number) -> text.append(' ').append(project).append(' ').append(number));
    return text.toString();
  }

  boolean hasPassed(Row row) {
    Long last = numbers.get(row.project());
    return row.stamp() > stamp || (row.stamp() == stamp && last != null && row.number() >= last);
  }

  Position after(Row row, int rowOffset) {
    Map<String, Long> reached = new TreeMap<>(row.stamp() == stamp ? numbers : Map.of());
    reached.put(row.project(), row.number());
    return new Position(rowOffset, row.stamp(), reached);
  }
}
