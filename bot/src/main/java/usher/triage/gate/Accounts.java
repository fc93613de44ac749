package usher.triage.gate;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import usher.report.Person;
import usher.tracker.Tracker;

/** The tracker's word on the people who come up in one decision. */
final class Accounts {
  private final Tracker tracker;
  private final Map<String, Person> known = new HashMap<>();

  Accounts(Tracker tracker) {
    this.tracker = tracker;
  }

  void lookUp(Set<String> logins) {
    known.putAll(tracker.people(logins));
  }

  /** A tracker would itself accept a disabled assignee. */
  boolean canSignIn(String login) {
    return Optional.ofNullable(known.get(login)).filter(Person::enabled).isPresent();
  }

  /** Never the whole address, which trackers keep from readers who are not signed in. */
  String nameOf(String login) {
    String shortLogin = beforeAt(login);
    String name =
        Optional.ofNullable(known.get(login)).map(Person::name).map(Accounts::beforeAt).orElse("");
    return name.isEmpty() || name.equals(shortLogin) ? shortLogin : name + " [" + shortLogin + "]";
  }

  private static String beforeAt(String text) {
    return text.replaceFirst("@.*", "").strip();
  }
}
