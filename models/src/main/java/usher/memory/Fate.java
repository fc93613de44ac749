package usher.memory;

import usher.report.Resolution;

/** What has become of a report, whatever its tracker calls that. */
public enum Fate {
  OPEN,
  FIXED,
  DUPLICATE,
  DROPPED;

  static Fate of(String resolution) {
    if (resolution.isEmpty()) {
      return OPEN;
    }
    return Resolution.isFixed(resolution)
        ? FIXED
        : Resolution.isDuplicate(resolution) ? DUPLICATE : DROPPED;
  }
}
