package usher.tracker.bugzilla;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import okhttp3.HttpUrl;

/** A path under {@code /rest} and its parameters. */
record Call(String path, List<Map.Entry<String, String>> parameters) {
  static Call to(String path) {
    return new Call(path, List.of());
  }

  Call with(String name, String value) {
    return withEach(name, List.of(value));
  }

  /** Most parameters take several values only by being repeated. */
  Call withEach(String name, Collection<String> values) {
    List<Map.Entry<String, String>> all = new ArrayList<>(parameters);
    values.forEach(value -> all.add(Map.entry(name, value)));
    return new Call(path, all);
  }

  HttpUrl under(HttpUrl root) {
    HttpUrl.Builder url = root.newBuilder().addPathSegments(path);
    parameters.forEach(
        parameter -> url.addQueryParameter(parameter.getKey(), parameter.getValue()));
    return url.build();
  }
}
