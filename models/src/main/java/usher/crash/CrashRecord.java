package usher.crash;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The crashes so far and who has fixed what, from which DapStep and its baselines learn. */
public final class CrashRecord {
  private final Map<String, BlamedTrace> traces = new LinkedHashMap<>();
  private final Map<String, String> fixers = new HashMap<>();

  /**
   * Notes a new crash, and returns its trace as DapStep is to see it: among its candidates, who are
   * those who have fixed any report by now.
   */
  public BlamedTrace filed(String id, BlamedTrace trace) {
    BlamedTrace amongFixers = trace.among(Set.copyOf(fixers.values())::contains);
    traces.put(id, amongFixers);
    return amongFixers;
  }

  /**
   * Notes who has fixed a report, whether it is a crash or not.
   *
   * @param fixer empty for nobody, as when it was reopened
   */
  public void fixed(String id, String fixer) {
    if (fixer.isEmpty()) {
      fixers.remove(id);
    } else {
      fixers.put(id, fixer);
    }
  }

  /** In the order of filing. */
  public List<FixedCrash> fixedCrashes() {
    return traces.entrySet().stream()
        .filter(crash -> fixers.containsKey(crash.getKey()))
        .map(crash -> new FixedCrash(crash.getValue(), fixers.getOrDefault(crash.getKey(), "")))
        .toList();
  }
}
