package usher.sandbox;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.UnaryOperator;
import usher.report.Field;

/** What a YouTrack holds beyond a {@link Site} and its {@link Records}. Not thread-safe. */
final class YouTrackSetup {
  /** A custom field that every project has. */
  record CustomField(String name, String kind, boolean several, boolean stateMachine) {
    /** The {@code $type} of its entry in an issue. */
    String type() {
      if (stateMachine || kind.equals("state")) {
        return stateMachine ? "StateMachineIssueCustomField" : "StateIssueCustomField";
      }
      return (several ? "Multi" : "Single") + family() + "IssueCustomField";
    }

    /** What the names of its types are made from. */
    String family() {
      return kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1).replace("Field", "");
    }
  }

  /** An entry of an issue's history that a report has no place for. */
  record Deed(Instant time, String who, String category, String from, String to) {}

  final Map<Field, CustomField> fields = new EnumMap<>(Field.class);

  /** The states that issues have been in, each with whether it is resolved. */
  final Map<String, Boolean> states = new LinkedHashMap<>();

  /** An issue's database id by each readable id that it has had, and its present one by that. */
  final Map<String, String> databaseIds = new HashMap<>();

  final Map<String, String> readableIds = new HashMap<>();
  final Map<String, List<Deed>> deeds = new HashMap<>();

  /** The groups that Usher limited a comment to, by the comment's id. */
  final Map<String, Set<String>> commentGroups = new HashMap<>();

  /** The time of update by which a search sorts an issue, where the index lags. */
  final Map<String, Instant> indexedAs = new HashMap<>();

  final Set<String> readOnly = new HashSet<>();
  final Set<String> drafts = new HashSet<>();
  final Set<String> unindexed = new HashSet<>();
  final Set<String> helpdesks = new HashSet<>();
  final Set<String> outsiders = new HashSet<>();
  final Queue<Runnable> midWrite = new ArrayDeque<>();

  String workflowLogin = "workflow_user_1";
  boolean settingsHidden;
  boolean foreignLanguage;

  private final Map<String, Integer> numbers = new HashMap<>();

  YouTrackSetup() {
    define(Field.SEVERITY, "Severity", "enum");
    define(Field.PRIORITY, "Priority", "enum");
    define(Field.TYPE, "Type", "enum");
    define(Field.STATUS, "State", "state");
    define(Field.ASSIGNEE, "Assignee", "user");
    define(Field.COMPONENT, "Subsystem", "ownedField");
    define(Field.VERSION, "Affected versions", "version");
    define(Field.PLATFORM, "Platform", "enum");
    define(Field.OS, "OS", "enum");
    define(Field.OTHER, "Reviewer", "user");
    alter(Field.VERSION, field -> new CustomField(field.name(), field.kind(), true, false));
    List.of("Open", "In Progress").forEach(state -> states.put(state, false));
    List.of("Fixed", "Duplicate", "Won't fix").forEach(state -> states.put(state, true));
  }

  void alter(Field role, UnaryOperator<CustomField> change) {
    fields.computeIfPresent(role, (same, field) -> change.apply(field));
  }

  /** A database id, such as {@code 1-7}: the same each time for the same kind and name. */
  String idOf(int kind, String name) {
    return kind
        + "-"
        + numbers.computeIfAbsent(kind + " " + Site.lower(name), key -> numbers.size() + 1);
  }

  /** Gives an issue its database id, if it has none yet. */
  String databaseId(String readable) {
    String id = databaseIds.computeIfAbsent(readable, unknown -> idOf(2, readable));
    readableIds.putIfAbsent(id, readable);
    return id;
  }

  void note(String readable, Deed deed) {
    deeds.computeIfAbsent(databaseId(readable), none -> new ArrayList<>()).add(deed);
  }

  /** A report's status and resolution are one state here. */
  String state(String status, String resolution) {
    String name = resolution.isEmpty() ? status : resolution;
    String spelled =
        states.keySet().stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
    if (!name.isEmpty()) {
      states.putIfAbsent(spelled, !resolution.isEmpty());
    }
    return spelled;
  }

  static String keyOf(String product) {
    return product.replaceAll("\\W", "").toUpperCase(Locale.ROOT);
  }

  static long numberOf(String readable) {
    return Long.parseLong(readable.substring(readable.lastIndexOf('-') + 1));
  }

  private void define(Field role, String name, String kind) {
    fields.put(role, new CustomField(name, kind, false, false));
  }
}
