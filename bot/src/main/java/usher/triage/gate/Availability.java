package usher.triage.gate;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import usher.config.People;
import usher.report.Person;

/** Who can take one report. */
final class Availability {
  private static final Duration WEEK = Duration.ofDays(7);

  private final Situation situation;
  private final Counsel counsel;
  private final List<People> rules;
  private final Map<String, Person> accounts;

  /**
   * Asks the tracker, which would itself accept a disabled assignee.
   *
   * @param rules of the report's component, and of the one that it moves to
   * @param logins all who come into question
   */
  Availability(Situation situation, Counsel counsel, List<People> rules, Set<String> logins) {
    this.situation = situation;
    this.counsel = counsel;
    this.rules = rules;
    this.accounts = situation.project().tracker().people(logins);
  }

  /** Why the person cannot take it, as a clause; absent if they can. */
  Optional<String> obstacle(String login) {
    Person account = accounts.get(login);
    Instant now = situation.now();
    if (!situation.site().profile().isPerson(login)) {
      return Optional.of(login + " is no person");
    }
    if (rules.stream().anyMatch(people -> people.isExcluded(login))) {
      return Optional.of(login + " is excluded");
    }
    if (rules.stream().anyMatch(people -> people.isAway(login, now))) {
      return Optional.of(login + " is away");
    }
    if (account == null || !account.enabled()) {
      return Optional.of(login + " can no longer sign in");
    }
    if (!counsel.isActive(login, now)) {
      return Optional.of(login + " has long been inactive");
    }
    int given = situation.store().fieldChanges().assignmentsAfter(login, now.minus(WEEK));
    return rules.stream().anyMatch(people -> given >= people.assignmentsPerWeek(login))
        ? Optional.of(login + " has reached the cap on assignments a week")
        : Optional.empty();
  }
}
