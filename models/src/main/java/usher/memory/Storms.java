package usher.memory;

import java.util.HashMap;
import java.util.Map;

/** Runs of reports of one crash. */
final class Storms {
  /** A crash that comes back after this long, or after it was resolved, is news again. */
  private static final double STORM_DAYS = 14;

  private final Map<String, Storm> byFingerprint = new HashMap<>();

  private record Storm(Dossier first, int copies) {}

  /** How many reports the crash's present run holds; none if it has no fingerprint. */
  int copies(String fingerprint, double today) {
    Storm storm = byFingerprint.get(fingerprint);
    if (storm == null) {
      return 0;
    }
    Dossier first = storm.first();
    boolean on =
        !first.isRetracted() && first.progress().isOpen() && today - first.day() < STORM_DAYS;
    return on ? storm.copies() : 0;
  }

  void add(Dossier dossier) {
    int before = dossier.copiesBefore();
    if (!dossier.fingerprint().isEmpty()) {
      byFingerprint.compute(
          dossier.fingerprint(),
          (crash, storm) ->
              new Storm(storm == null || before == 0 ? dossier : storm.first(), before + 1));
    }
  }
}
