package usher.sandbox;

import static usher.sandbox.Shapes.array;
import static usher.sandbox.Shapes.object;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Stream;
import usher.archive.BugFields;
import usher.archive.BugWriter;
import usher.json.Json;
import usher.report.Component;
import usher.report.Field;
import usher.report.Person;

/** Bugzilla's answers about the site itself: its clock, accounts, products and legal values. */
final class BugzillaSettings {
  private final Site site;
  private final Records records;

  BugzillaSettings(Site site, Records records) {
    this.site = site;
    this.records = records;
  }

  JsonObject version() {
    return object("version", new JsonPrimitive("5.2+"));
  }

  JsonObject time() {
    JsonObject time = new JsonObject();
    for (String key : List.of("db_time", "web_time", "web_time_utc")) {
      time.addProperty(key, records.now().toString());
    }
    time.addProperty("tz_name", "UTC");
    time.addProperty("tz_short_name", "UTC");
    time.addProperty("tz_offset", "+0000");
    return time;
  }

  JsonObject parameters(BugzillaRequest call) {
    JsonObject parameters = object("requirelogin", new JsonPrimitive("0"));
    if (call.isSignedIn()) {
      for (Field field : List.of(Field.SEVERITY, Field.PRIORITY)) {
        parameters.addProperty(
            "default" + BugFields.name(field), BugzillaBugs.written(field, site.initial(field)));
      }
    }
    return object("parameters", parameters);
  }

  JsonObject validLogin(BugzillaRequest call) {
    boolean valid = call.isSignedIn() && call.all("login").contains(call.user());
    return object("result", new JsonPrimitive(valid));
  }

  JsonObject users(BugzillaRequest call) {
    if (!call.isSignedIn() && !call.all("ids").isEmpty()) {
      throw new BugzillaError(505, "Logged-out users cannot use the \"ids\" argument.");
    }
    if (!call.isSignedIn() && !call.all("match").isEmpty()) {
      throw new BugzillaError(505, "Logged-out users cannot use the \"match\" argument.");
    }
    Stream<Person> named =
        call.all("names").stream()
            .map(name -> site.person(name).orElseThrow(() -> BugzillaError.unknown("user", name)));
    Stream<Person> matched =
        call.all("match").stream()
            .map(part -> Site.lower(part).replace("*", ""))
            .flatMap(part -> site.people().stream().filter(one -> one.login().contains(part)))
            .limit(site.resultCap);
    Stream<Person> people = Stream.concat(named, matched);
    return object("users", array(people.distinct().map(person -> user(call, person))));
  }

  JsonObject products(BugzillaRequest call) {
    if (call.all("names").isEmpty() && call.all("type").isEmpty()) {
      throw new BugzillaError(50, "The function Product.get requires ids, names or type.");
    }
    List<String> asked = call.all("names").stream().map(Site::lower).toList();
    Stream<String> names =
        site.components().stream()
            .map(Component::product)
            .distinct()
            .filter(name -> asked.isEmpty() || asked.contains(Site.lower(name)));
    return object("products", array(names.map(name -> call.trimmed(product(name)))));
  }

  JsonObject values(String field) {
    return object("values", Json.array(site.values(BugFields.named(field))));
  }

  JsonObject field(String name) {
    JsonObject field = named(name);
    field.add(
        "values", array(site.values(BugFields.named(name)).stream().map(BugzillaSettings::named)));
    return object("fields", array(Stream.of(field)));
  }

  private static JsonObject user(BugzillaRequest call, Person person) {
    JsonObject user = BugWriter.person(person.login(), person.name());
    if (call.isSignedIn()) {
      boolean self = person.login().equals(call.user());
      if (self) {
        user.add("saved_searches", array(Stream.of()));
      }
      user.addProperty("email", person.login());
      user.addProperty("can_login", person.enabled());
      user.add(
          "groups", array(call.groups().stream().filter(g -> self).map(BugzillaSettings::named)));
    }
    return call.trimmed(user);
  }

  private JsonObject product(String name) {
    JsonObject product = named(name);
    product.add(
        "components",
        array(
            site.components().stream()
                .filter(component -> component.product().equals(name))
                .map(BugzillaSettings::component)));
    return product;
  }

  private static JsonObject component(Component component) {
    JsonObject json = named(component.name());
    json.addProperty("default_assigned_to", component.defaultAssignee());
    json.addProperty("is_active", component.active());
    return json;
  }

  private static JsonObject named(String name) {
    return object("name", new JsonPrimitive(name));
  }
}
