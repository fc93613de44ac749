package usher.config;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import usher.report.Field;

/** Reads the maintainers' rules, of a whole project or of one entry of its {@code rules}. */
final class RulesReader {
  private static final List<String> KEYS =
      List.of(
          "fields",
          "precision",
          "suggest_precision",
          "lower_severity",
          "settle",
          "exclude",
          "away",
          "assignments_per_week",
          "leave_alone",
          "mark",
          "comment");
  private static final Map<String, Field> FIELDS =
      Map.of(
          "severity", Field.SEVERITY,
          "priority", Field.PRIORITY,
          "assignee", Field.ASSIGNEE,
          "component", Field.COMPONENT);

  /** Usher writes only to reports of the last 48 hours, so a longer wait would silence it. */
  private static final Duration LONGEST_SETTLING = Duration.ofDays(1);

  private RulesReader() {}

  /** A section that takes the rules' keys beside its own. */
  static Section section(Setting setting, String... ownKeys) {
    return setting.section(Stream.concat(Stream.of(ownKeys), KEYS.stream()).toArray(String[]::new));
  }

  static ScopedRules scoped(Setting entry, ZoneId zone) {
    Section rule = section(entry, "products", "components");
    Optional<Names> products = rule.optional("products").map(RulesReader::scope);
    Optional<Names> components = rule.optional("components").map(RulesReader::scope);
    if (products.isEmpty() && components.isEmpty()) {
      throw entry.mistake("say where this rule holds, with `products`, `components` or both.");
    }
    return read(rule, products.orElse(Names.ALL), components.orElse(Names.ALL), zone);
  }

  static ScopedRules read(Section rule, Names products, Names components, ZoneId zone) {
    return new ScopedRules(
        products,
        components,
        rule.optional("fields").map(RulesReader::fields),
        rule.optional("precision").map(Setting::share),
        rule.optional("suggest_precision").map(Setting::share),
        rule.optional("lower_severity").map(Setting::flag),
        rule.optional("settle").map(RulesReader::settle),
        new People(
            names(rule, "exclude"),
            rule.items("away").stream().map(away -> absence(away, zone)).toList(),
            rule.optional("assignments_per_week").map(RulesReader::caps).orElse(List.of())),
        rule.optional("leave_alone").map(RulesReader::leaveAlone).orElse(LeaveAlone.NOTHING),
        rule.optional("mark").map(RulesReader::mark),
        rule.optional("comment").map(CommentTemplate::read));
  }

  private static Names names(Section section, String key) {
    return new Names(section.texts(key));
  }

  private static Names scope(Setting setting) {
    if (setting.items().isEmpty()) {
      throw setting.mustBe("one or more names");
    }
    return new Names(setting.texts());
  }

  private static Set<Field> fields(Setting setting) {
    return setting.items().stream().map(item -> item.oneOf(FIELDS)).collect(Collectors.toSet());
  }

  private static Duration settle(Setting setting) {
    if (setting.duration().compareTo(LONGEST_SETTLING) > 0) {
      throw setting.mustBe("a day at most");
    }
    return setting.duration();
  }

  private static People.Absence absence(Setting entry, ZoneId zone) {
    Section absence = entry.section("login", "from", "until");
    Setting until = absence.required("until", "2027-08-15");
    LocalDate first = absence.optional("from").map(RulesReader::date).orElse(LocalDate.EPOCH);
    if (date(until).isBefore(first)) {
      throw until.mustBe("the day of `from`, or a later one");
    }
    return new People.Absence(
        absence.required("login", "ada@example.org").text(),
        first.atStartOfDay(zone).toInstant(),
        date(until).plusDays(1).atStartOfDay(zone).toInstant());
  }

  private static LocalDate date(Setting setting) {
    try {
      return LocalDate.parse(setting.text());
    } catch (DateTimeParseException e) {
      throw setting.mustBe("a date written year-month-day, such as 2027-08-15");
    }
  }

  /** One number for everybody, or a number for each name. The most exact name wins. */
  private static List<People.Cap> caps(Setting setting) {
    if (!setting.hasKeys()) {
      return List.of(new People.Cap(Names.ALL, setting.count(0)));
    }
    return setting.entries().stream()
        .sorted(Comparator.comparingInt(cap -> cap.key().replace("*", "").length()))
        .map(cap -> new People.Cap(new Names(List.of(cap.key())), cap.count(0)))
        .toList();
  }

  private static LeaveAlone leaveAlone(Setting setting) {
    Section section = setting.section("reporters", "components", "tags");
    return new LeaveAlone(
        names(section, "reporters"), names(section, "components"), names(section, "tags"));
  }

  private static Mark mark(Setting setting) {
    Section section = setting.section("tag", "whiteboard");
    Optional<Setting> tag = section.optional("tag");
    if (tag.isPresent() == section.optional("whiteboard").isPresent()) {
      throw setting.mustBe("either `{tag: NAME}` or `{whiteboard: \"[TEXT]\"}`");
    }
    return tag.map(name -> new Mark(Field.TAGS, name.text()))
        .orElseGet(() -> new Mark(Field.WHITEBOARD, section.required("whiteboard", "").text()));
  }
}
