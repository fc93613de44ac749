package usher.sandbox;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import usher.json.Json;

/** YouTrack's OpenAPI file, as a judge of the names in a request. */
final class OpenApi {
  /** What the file gives as any object: the schemas that stand there in a reply. */
  private static final Map<String, List<String>> UNTYPED =
      Map.of(
          "value",
          List.of("BundleElement", "User"),
          "added",
          List.of("BundleElement", "User"),
          "removed",
          List.of("BundleElement", "User"));

  private final Json file;
  private final Map<String, List<Json>> partsByFamily = new HashMap<>();

  OpenApi(Json file) {
    this.file = file;
  }

  /** The names in a request that the file does not have. */
  Set<String> unknownIn(String method, String path, HttpUrl url) {
    Optional<Json> operation =
        file.object("paths").keys().stream()
            .filter(known -> path.matches(known.replaceAll("\\{\\w+}", "[^/]+")))
            .min(Comparator.comparing(known -> known.contains("{")))
            .map(known -> file.object("paths").object(known))
            .filter(item -> item.has(Site.lower(method)))
            .map(item -> item.object(Site.lower(method)));
    if (operation.isEmpty()) {
      return Set.of(method + " " + path);
    }
    Set<String> unknown = new TreeSet<>();
    List<String> parameters =
        operation.get().objects("parameters").stream().map(one -> one.text("name")).toList();
    url.queryParameterNames().stream()
        .filter(name -> !parameters.contains(name))
        .forEach(name -> unknown.add(path.substring(path.lastIndexOf('/') + 1) + "?" + name));
    Json reply =
        operation
            .get()
            .object("responses")
            .object("200")
            .object("content")
            .object("application/json");
    Selector fields = Selector.parse(Objects.requireNonNullElse(url.queryParameter("fields"), ""));
    check(fields, schemaOf(reply.object("schema")).toList(), unknown);
    return unknown;
  }

  private void check(Selector selector, List<String> schemas, Set<String> unknown) {
    selector
        .attributes()
        .forEach(
            (name, inner) -> {
              List<Json> properties =
                  schemas.stream()
                      .map(
                          schema ->
                              partsByFamily.computeIfAbsent(
                                  schema, head -> family(head).flatMap(this::parts).toList()))
                      .flatMap(List::stream)
                      .filter(part -> part.object("properties").has(name))
                      .map(part -> part.object("properties").object(name))
                      .toList();
              if (properties.isEmpty()) {
                unknown.add(schemas.stream().findFirst().orElse("") + "." + name);
                return;
              }
              Stream<String> typed = properties.stream().flatMap(OpenApi::schemaOf);
              check(
                  inner,
                  Stream.concat(typed, UNTYPED.getOrDefault(name, List.of()).stream())
                      .distinct()
                      .toList(),
                  unknown);
            });
  }

  /** A schema, and all that extend it. */
  private Stream<String> family(String name) {
    return Stream.concat(
        Stream.of(name),
        schemas().keys().stream()
            .filter(
                other ->
                    schemas().object(other).objects("allOf").stream()
                        .flatMap(OpenApi::schemaOf)
                        .anyMatch(name::equals))
            .flatMap(this::family));
  }

  /** The lists of properties of a schema and of those that it extends. */
  private Stream<Json> parts(String name) {
    Json schema = schemas().object(name);
    return Stream.concat(
        Stream.of(schema),
        schema.objects("allOf").stream()
            .flatMap(part -> Stream.concat(Stream.of(part), schemaOf(part).flatMap(this::parts))));
  }

  private Json schemas() {
    return file.object("components").object("schemas");
  }

  private static Stream<String> schemaOf(Json type) {
    String reference = (type.has("items") ? type.object("items") : type).text("$ref");
    return Stream.of(reference.substring(reference.lastIndexOf('/') + 1))
        .filter(name -> !name.isEmpty());
  }
}
