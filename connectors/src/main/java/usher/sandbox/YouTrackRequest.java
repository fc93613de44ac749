package usher.sandbox;

import com.google.gson.JsonElement;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import usher.json.Json;

/**
 * A request to YouTrack.
 *
 * @param path the match of its route, whose groups are the ids in it
 */
record YouTrackRequest(HttpUrl url, Matcher path, Json body, int cap) {
  String id(int group) {
    return path.group(group);
  }

  String parameter(String name) {
    return Objects.requireNonNullElse(url.queryParameter(name), "");
  }

  /** How many entities to give. */
  int top() {
    int top = number("$top", Entity.USUAL_CAP);
    return top < 0 ? Integer.MAX_VALUE : Math.min(top, cap);
  }

  JsonElement one(Entity entity) {
    return entity.show(Selector.parse(parameter("fields")));
  }

  JsonElement many(Stream<Entity> entities) {
    return many(entities, Function.identity());
  }

  <T> JsonElement many(Stream<T> all, Function<T, Entity> entity) {
    Selector selector = Selector.parse(parameter("fields"));
    return Shapes.array(
        all.skip(number("$skip", 0)).limit(top()).map(one -> entity.apply(one).show(selector)));
  }

  private int number(String name, int usual) {
    try {
      return parameter(name).isEmpty() ? usual : Integer.parseInt(parameter(name));
    } catch (NumberFormatException e) {
      throw YouTrackError.serverError("HTTP 404 Not Found");
    }
  }
}
