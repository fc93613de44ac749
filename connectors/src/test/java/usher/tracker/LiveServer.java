package usher.tracker;

import java.net.URI;
import java.time.Clock;
import java.util.Locale;
import java.util.Map;

/** A real tracker, as the environment's variables with one prefix name it. */
public record LiveServer(String prefix) {
  public Connection connection() {
    String key = setting("KEY");
    return new Connection(
        URI.create(setting("URL")),
        setting("LOGIN").toLowerCase(Locale.ROOT),
        () -> key,
        null,
        null,
        5,
        Map.of(),
        Clock.systemUTC());
  }

  public String product() {
    return setting("PRODUCT");
  }

  private String setting(String name) {
    String value = System.getenv(prefix + name);
    if (value == null || value.isBlank()) {
      throw new IllegalStateException("Set " + prefix + name + " too.");
    }
    return value;
  }
}
