package usher.memory;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import usher.report.Report;

/** A {@link Tally} for each trail in each scope. */
final class Tallies {
  private final Map<Key, Map<Trail, Tally>> byScope = new HashMap<>();

  private record Key(int scope, String shared) {}

  Tally of(Trail trail, Scope scope, Report report) {
    return byScope
        .getOrDefault(new Key(scope.ordinal(), scope.key(report)), Map.of())
        .getOrDefault(trail, Tally.EMPTY);
  }

  /** Opens the account of what a report adds to the tallies. */
  Marks marksFor(Report report) {
    List<Map<Trail, Tally>> scopes = new ArrayList<>();
    for (Scope scope : Scope.ALL) {
      String shared = scope.key(report);
      if (!shared.isEmpty()) {
        Key key = new Key(scope.ordinal(), shared);
        scopes.add(byScope.computeIfAbsent(key, k -> new EnumMap<>(Trail.class)));
      }
    }
    return new Marks(scopes);
  }
}
