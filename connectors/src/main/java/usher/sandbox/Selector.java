package usher.sandbox;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** YouTrack's {@code fields} parameter, such as {@code id,project(name,team(id))}. */
record Selector(Map<String, Selector> attributes) {
  static Selector parse(String fields) {
    ArrayDeque<Selector> open = new ArrayDeque<>();
    Selector current = new Selector(new LinkedHashMap<>());
    Selector last = current;
    for (String token : fields.split("(?=[(),])|(?<=[(),])", -1)) {
      switch (token) {
        case "(" -> {
          open.push(current);
          current = last;
        }
        case ")" -> current = Optional.ofNullable(open.poll()).orElseThrow(Selector::unbalanced);
        case ",", "" -> {}
        default ->
            last =
                current.attributes.computeIfAbsent(
                    token, name -> new Selector(new LinkedHashMap<>()));
      }
    }
    if (!open.isEmpty()) {
      throw unbalanced();
    }
    return current;
  }

  private static YouTrackError unbalanced() {
    return new YouTrackError(400, "bad_request", "Query string has invalid syntax");
  }
}
