package usher.tracker.http;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import okhttp3.HttpUrl;

/** A path under the root of an API, and its parameters. */
public record Call(String path, List<Map.Entry<String, String>> parameters) {
  public static Call to(String path) {
    return new Call(path, List.of());
  }

  /** A pasted address, cut down to a path of its own with no user, query or fragment. */
  public static HttpUrl siteOf(HttpUrl pasted, String path) {
    return pasted
        .newBuilder()
        .username("")
        .password("")
        .encodedPath(path)
        .query(null)
        .fragment(null)
        .build();
  }

  public Call with(String name, String value) {
    return withEach(name, List.of(value));
  }

  /** Most parameters take several values only by being repeated. */
  public Call withEach(String name, Collection<String> values) {
    List<Map.Entry<String, String>> all = new ArrayList<>(parameters);
    values.forEach(value -> all.add(Map.entry(name, value)));
    return new Call(path, all);
  }

  public HttpUrl under(HttpUrl root) {
    HttpUrl.Builder url = root.newBuilder().addPathSegments(path);
    parameters.forEach(
        parameter -> url.addQueryParameter(parameter.getKey(), parameter.getValue()));
    return url.build();
  }
}
