package usher.sandbox;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A YouTrack entity. Entities refer to each other, so an attribute is worked out when asked for.
 */
final class Entity {
  /** Where a list stops when no length is asked for. */
  static final int USUAL_CAP = 42;

  private final String type;
  private final String id;
  private final Map<String, Supplier<? extends @Nullable Object>> attributes = new HashMap<>();

  Entity(String type, String id) {
    this.type = type;
    this.id = id;
    with("id", id);
  }

  String id() {
    return id;
  }

  /** The value is text, a number, a flag, a time, an entity, a list of entities, or null. */
  Entity with(String name, @Nullable Object value) {
    attributes.put(name, () -> value);
    return this;
  }

  Entity lazy(String name, Supplier<? extends @Nullable Object> value) {
    attributes.put(name, value);
    return this;
  }

  /** The entities under an attribute. */
  List<Entity> list(String name) {
    return attributes.getOrDefault(name, List::of).get() instanceof List<?> list
        ? list.stream().map(Entity.class::cast).toList()
        : List.of();
  }

  /** An attribute that it does not have is dropped without a word. */
  JsonObject show(Selector selector) {
    JsonObject json = new JsonObject();
    if (selector.attributes().isEmpty()) {
      json.addProperty("id", id);
    }
    selector
        .attributes()
        .forEach(
            (name, inner) -> {
              Supplier<? extends @Nullable Object> value = attributes.get(name);
              if (value != null) {
                json.add(name, show(value.get(), inner, name.equals("activities")));
              }
            });
    json.addProperty("$type", type);
    return json;
  }

  private static JsonElement show(@Nullable Object value, Selector selector, boolean whole) {
    if (value instanceof Entity entity) {
      return entity.show(selector);
    }
    if (value instanceof List<?> list) {
      return Shapes.array(
          list.stream()
              .limit(whole ? list.size() : USUAL_CAP)
              .map(one -> show(one, selector, false)));
    }
    if (value instanceof Instant time) {
      return new JsonPrimitive(time.toEpochMilli());
    }
    if (value instanceof Number number) {
      return new JsonPrimitive(number);
    }
    if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return value == null ? JsonNull.INSTANCE : new JsonPrimitive(value.toString());
  }
}
