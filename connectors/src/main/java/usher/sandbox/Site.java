package usher.sandbox;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import usher.report.Component;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;
import usher.report.SeverityScale;

/** What an administrator sets up: accounts, components and legal values. Not thread-safe. */
final class Site {
  static final String USHER = "usher@example.org";
  static final String INBOX = "nobody@example.org";

  /** The group that may change other people's reports. */
  static final String EDITORS = "editbugs";

  /** The group that sees private comments and attachments. */
  static final String INSIDERS = "insiders";

  private final Map<String, Person> people = new LinkedHashMap<>();
  private final Map<List<String>, Component> components = new LinkedHashMap<>();
  private final Map<Field, List<String>> legal = new EnumMap<>(Field.class);
  private final Map<Field, String> initial = new EnumMap<>(Field.class);

  final Set<String> usherGroups = new TreeSet<>(Set.of(EDITORS));
  int keysIssued = 1;
  boolean keyRevoked;
  int resultCap = 10_000;

  Site() {
    addPerson(USHER, "Usher");
    addPerson(INBOX, "Nobody");
  }

  String key() {
    return "sandbox-key-" + keysIssued;
  }

  boolean accepts(String key) {
    return !keyRevoked && key.equals(key());
  }

  void addPerson(String login, String realName) {
    people.put(lower(login), new Person(lower(login), realName, true));
  }

  void disable(String login) {
    String name = person(login).map(Person::name).orElse("");
    people.put(lower(login), new Person(lower(login), name, false));
  }

  Optional<Person> person(String login) {
    return Optional.ofNullable(people.get(lower(login)));
  }

  Collection<Person> people() {
    return people.values();
  }

  void addComponent(Component given) {
    String owner = given.defaultAssignee().isEmpty() ? INBOX : lower(given.defaultAssignee());
    meet(owner, "");
    components.put(
        List.of(lower(given.product()), lower(given.name())),
        new Component(given.product(), given.name(), owner, given.active()));
  }

  Optional<Component> component(String product, String name) {
    return Optional.ofNullable(components.get(List.of(lower(product), lower(name))));
  }

  Collection<Component> components() {
    return components.values();
  }

  String defaultAssignee(String product, String component) {
    return component(product, component).map(Component::defaultAssignee).orElse(INBOX);
  }

  void setValues(Field field, List<String> values, String first) {
    legal.put(field, new ArrayList<>(values));
    initial.put(field, first);
  }

  List<String> values(Field field) {
    return legal.getOrDefault(field, List.of());
  }

  /** The value as the site spells it. */
  Optional<String> value(Field field, String anyCase) {
    return values(field).stream().filter(anyCase::equalsIgnoreCase).findFirst();
  }

  String initial(Field field) {
    return initial.getOrDefault(field, "");
  }

  void allow(Field field, String value) {
    if (!SeverityScale.isUnset(value) && value(field, value).isEmpty()) {
      legal.computeIfAbsent(field, none -> new ArrayList<>()).add(value);
    }
  }

  /** Creates what a report names and the site still lacks. */
  void accommodate(Report report) {
    report.realNames().forEach(this::meet);
    meet(report.reporter(), "");
    meet(report.get(Field.ASSIGNEE), "");
    report.comments().forEach(comment -> meet(comment.author(), ""));
    report.attachments().forEach(file -> meet(file.author(), ""));
    report.changes().forEach(change -> meet(change.author(), ""));
    String product = report.get(Field.PRODUCT);
    if (component(product, report.get(Field.COMPONENT)).isEmpty()) {
      addComponent(new Component(product, report.get(Field.COMPONENT), "", true));
    }
    allow(Field.STATUS, report.get(Field.STATUS));
    allow(Field.SEVERITY, report.get(Field.SEVERITY));
    allow(Field.PRIORITY, report.get(Field.PRIORITY));
    Report.entries(report.get(Field.TAGS)).forEach(tag -> allow(Field.TAGS, tag));
  }

  private void meet(String login, String realName) {
    if (!login.isEmpty()) {
      people.merge(
          lower(login),
          new Person(lower(login), realName, true),
          (known, met) ->
              known.name().isEmpty()
                  ? new Person(known.login(), realName, known.enabled())
                  : known);
    }
  }

  static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
