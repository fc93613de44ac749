package usher.tracker.youtrack;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import usher.json.Json;
import usher.report.Report;

/**
 * A custom field as one project has it.
 *
 * @param id the project's own, which its issues repeat
 * @param sharedId the same in every project, and the one that activities name
 * @param names its name, its translation and its aliases, in lower case
 * @param kind such as {@code enum}, {@code user}, {@code state} or {@code ownedField}
 * @param choices in the order of its list; for a user field, who may be chosen
 * @param initial what a new issue gets; empty for nothing
 */
record ProjectField(
    String id,
    String sharedId,
    String name,
    List<String> names,
    String kind,
    boolean several,
    boolean canBeEmpty,
    boolean isPrivate,
    List<Choice> choices,
    String initial) {

  private static final String VALUE = "id,name,archived,ordinal";
  static final String USER = "id,login,fullName,banned";
  static final String FIELDS =
      "id,ordinal,canBeEmpty,isPublic,field(id,name,localizedName,aliases,fieldType(id)),"
          + "defaultValues(name,login),bundle(id,values("
          + VALUE
          + ",isResolved,owner(login)),aggregatedUsers("
          + USER
          + "))";

  /**
   * @param name as the server spells it; a user's login
   * @param retired archived, or banned
   */
  record Choice(String name, String fullName, String owner, boolean retired, boolean resolved) {
    static Choice of(Json value) {
      return new Choice(
          value.text(value.has("login") ? "login" : "name"),
          value.text("fullName"),
          Values.login(value.object("owner")),
          value.flag("archived") || value.flag("banned"),
          value.flag("isResolved"));
    }
  }

  static ProjectField of(Json field, List<Json> values) {
    Json shared = field.object("field");
    String names =
        String.join(",", shared.text("name"), shared.text("localizedName"), shared.text("aliases"));
    return new ProjectField(
        field.text("id"),
        shared.text("id"),
        shared.text("name"),
        Report.entries(Values.lower(names)),
        kindOf(field),
        shared.object("fieldType").text("id").endsWith("[*]"),
        field.flag("canBeEmpty"),
        field.has("isPublic") && !field.flag("isPublic"),
        values.stream()
            .sorted(Comparator.comparingLong(value -> value.number("ordinal")))
            .map(Choice::of)
            .toList(),
        field.objects("defaultValues").stream().map(Values::name).sorted().findFirst().orElse(""));
  }

  /** The attributes of the values of one kind of field. */
  static String valueFields(String kind) {
    return switch (kind) {
      case "user" -> USER;
      case "state" -> VALUE + ",isResolved";
      case "ownedField" -> VALUE + ",owner(login)";
      default -> VALUE;
    };
  }

  static String kindOf(Json field) {
    return field.object("field").object("fieldType").text("id").replaceFirst("\\[.]$", "");
  }

  boolean isNamed(String pattern) {
    return names.stream().anyMatch(one -> one.matches(pattern));
  }

  Optional<Choice> choice(String anyCase) {
    return choices.stream().filter(choice -> choice.name().equalsIgnoreCase(anyCase)).findFirst();
  }

  /** The values that can still be chosen. */
  List<String> legal() {
    return choices.stream().filter(choice -> !choice.retired()).map(Choice::name).toList();
  }
}
