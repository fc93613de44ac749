package usher.sandbox;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import usher.report.Component;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;

/** YouTrack's users, groups, projects and fields, as Usher's account sees them. */
record YouTrackSettings(Site site, YouTrackSetup setup) {
  /** Nobody is null. */
  @Nullable Entity user(String login) {
    return login.isEmpty() || login.equals(Site.INBOX) ? null : account(login);
  }

  Entity account(String login) {
    Person person = site.person(login).orElse(new Person(login, "", true));
    return new Entity("User", setup.idOf(1, login))
        .with("login", person.login())
        .with("name", person.name())
        .with("fullName", person.name())
        .with("banned", !person.enabled())
        .with("guest", login.equals("guest"));
  }

  /** Its id holds its name, so that a write which gives only the id can be understood. */
  Entity group(String name) {
    return new Entity("UserGroup", "3-" + name).with("name", name).with("allUsersGroup", false);
  }

  Entity visibility(Set<String> groups) {
    return groups.isEmpty()
        ? new Entity("UnlimitedVisibility", "")
        : new Entity("LimitedVisibility", "")
            .with("permittedGroups", groups.stream().sorted().map(this::group).toList())
            .with("permittedUsers", List.of());
  }

  Entity tag(String name) {
    return new Entity("Tag", setup.idOf(6, name)).with("name", name);
  }

  List<String> products() {
    return site.components().stream().map(Component::product).distinct().toList();
  }

  Entity project(String product) {
    Entity helpdesk =
        new Entity("ProjectHelpDeskSettings", "")
            .with("enabled", setup.helpdesks.contains(product));
    return new Entity("Project", setup.idOf(0, product))
        .with("name", product)
        .with("shortName", YouTrackSetup.keyOf(product))
        .lazy("team", () -> group(product + " Team"))
        .with("plugins", new Entity("ProjectPlugins", "").with("helpDeskSettings", helpdesk));
  }

  List<Entity> permissions() {
    List<String> editable = products().stream().filter(this::mayEdit).toList();
    return Stream.of(
            grant("JetBrains.YouTrack.READ_ISSUE", products()),
            grant("JetBrains.YouTrack.CREATE_COMMENT", products()),
            grant("JetBrains.YouTrack.UPDATE_ISSUE", editable),
            grant("jetbrains.jetpass.user-read-basic", products()))
        .filter(grant -> !grant.list("projects").isEmpty())
        .toList();
  }

  boolean mayEdit(String product) {
    return site.usherGroups.contains(Site.EDITORS) && !setup.readOnly.contains(product);
  }

  private Entity grant(String key, List<String> products) {
    return new Entity("CachedPermission", key)
        .with("permission", new Entity("Permission", key).with("key", key))
        .with("global", products.equals(products()))
        .with("projects", products.stream().map(this::project).toList());
  }

  Entity customField(Field role) {
    YouTrackSetup.CustomField field = definition(role);
    return new Entity("CustomField", "77-" + role.ordinal())
        .with("name", field.name())
        .with("localizedName", null)
        .with("aliases", null)
        .with(
            "fieldType", new Entity("FieldType", field.kind() + (field.several() ? "[*]" : "[1]")));
  }

  Entity projectField(String product, Field role) {
    return new Entity(
            definition(role).family() + "ProjectCustomField", setup.idOf(101, product + " " + role))
        .with("ordinal", role.ordinal())
        .with("canBeEmpty", site.initial(role).isEmpty())
        .lazy("field", () -> customField(role))
        .lazy("defaultValues", () -> values(product, role, site.initial(role)))
        .lazy("bundle", () -> bundle(product, role));
  }

  Entity bundle(String product, Field role) {
    YouTrackSetup.CustomField field = definition(role);
    return new Entity(field.family() + "Bundle", setup.idOf(82, product + " " + role))
        .lazy(
            field.kind().equals("user") ? "aggregatedUsers" : "values",
            () -> choices(product, role).stream().map(name -> value(product, role, name)).toList());
  }

  /** The names of a field's values. Only a project's team can be chosen as its users. */
  List<String> choices(String product, Field role) {
    return switch (role) {
      case ASSIGNEE, OTHER ->
          site.people().stream()
              .map(Person::login)
              .filter(login -> !login.equals(Site.INBOX) && !setup.outsiders.contains(login))
              .toList();
      case COMPONENT ->
          site.components().stream()
              .filter(one -> one.product().equals(product) && !one.name().isEmpty())
              .map(Component::name)
              .toList();
      case STATUS -> List.copyOf(setup.states.keySet());
      default -> site.values(role);
    };
  }

  /** The entities of a report's value, which is a list where the field takes several. */
  List<Entity> values(String product, Field role, String value) {
    boolean list = definition(role).several() && role != Field.VERSION;
    return (list ? Report.entries(value) : List.of(value))
        .stream()
            .filter(name -> !name.isEmpty() && !name.equals(Site.INBOX))
            .map(name -> value(product, role, name))
            .toList();
  }

  YouTrackSetup.CustomField definition(Field role) {
    return Objects.requireNonNull(setup.fields.get(role));
  }

  private Entity value(String product, Field role, String name) {
    if (definition(role).kind().equals("user")) {
      return account(name);
    }
    Optional<Component> component =
        site.component(product, name).filter(c -> role == Field.COMPONENT);
    Entity value =
        new Entity(definition(role).family() + "BundleElement", setup.idOf(83, role + " " + name))
            .with("name", name)
            .lazy("ordinal", () -> choices(product, role).indexOf(name))
            .with("archived", component.filter(one -> !one.active()).isPresent());
    component.ifPresent(one -> value.with("owner", user(one.defaultAssignee())));
    return role == Field.STATUS ? value.with("isResolved", setup.states.get(name)) : value;
  }
}
