package usher.memory;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import usher.code.CodeMemory;

/** Who has been seen, and when last. */
final class People {
  private final Optional<CodeMemory> code;
  private final Map<String, Double> lastActive = new HashMap<>();

  People(Optional<CodeMemory> code) {
    this.code = code;
  }

  void acted(String login, double day) {
    lastActive.merge(login, day, Math::max);
  }

  /** A report lists the names of people who come to it later, so each is read only as they do. */
  void meet(Dossier dossier, String login) {
    if (!login.isEmpty()) {
      code.ifPresent(c -> c.meet(login, dossier.filed().realNames().getOrDefault(login, "")));
    }
  }

  double daysIdle(String login, double today) {
    return Math.max(0, today - lastActive.getOrDefault(login, Double.NEGATIVE_INFINITY));
  }
}
