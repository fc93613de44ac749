package usher.config;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * Who may be given reports, and how many.
 *
 * @param caps of those that name a person, the last holds
 */
public record People(Names excluded, List<Absence> away, List<Cap> caps) {
  static final People NO_RULES = new People(Names.NONE, List.of(), List.of());
  private static final int DEFAULT_PER_WEEK = 20;

  /** From {@code start} up to, but not including, {@code end}. */
  public record Absence(String login, Instant start, Instant end) {}

  public record Cap(Names who, int perWeek) {}

  public People {
    away = List.copyOf(away);
    caps = List.copyOf(caps);
  }

  public boolean isExcluded(String login) {
    return excluded.matches(login);
  }

  public boolean isAway(String login, Instant time) {
    return away.stream()
        .filter(absence -> absence.login().equalsIgnoreCase(login))
        .anyMatch(absence -> !time.isBefore(absence.start()) && time.isBefore(absence.end()));
  }

  /** How many reports Usher may assign to the person in any seven days. */
  public int assignmentsPerWeek(String login) {
    return caps.stream()
        .filter(cap -> cap.who().matches(login))
        .reduce((earlier, later) -> later)
        .map(Cap::perWeek)
        .orElse(DEFAULT_PER_WEEK);
  }

  People and(People more) {
    return new People(
        excluded.and(more.excluded),
        Stream.concat(away.stream(), more.away.stream()).toList(),
        Stream.concat(caps.stream(), more.caps.stream()).toList());
  }
}
