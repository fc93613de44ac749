package usher.tracker.bugzilla;

import java.net.URI;
import java.time.Clock;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import usher.tracker.Connection;
import usher.tracker.TrackerContract;

/** The contract on a real server. It leaves its reports there: give it a product for tests. */
@EnabledIfEnvironmentVariable(named = "USHER_LIVE_BUGZILLA_URL", matches = ".+")
class LiveBugzillaContractTest extends TrackerContract {
  @Override
  protected Venue venue() {
    String login = setting("LOGIN").toLowerCase(Locale.ROOT);
    String key = setting("KEY");
    Connection connection =
        new Connection(
            URI.create(setting("URL")),
            login,
            () -> key,
            null,
            null,
            5,
            Map.of(),
            Clock.systemUTC());
    return new Venue(
        new BugzillaConnector(), connection, new LiveDesk(connection), setting("PRODUCT"), login);
  }

  @Override
  protected String unknownId() {
    return "999999999";
  }

  private static String setting(String name) {
    String value = System.getenv("USHER_LIVE_BUGZILLA_" + name);
    if (value == null || value.isBlank()) {
      throw new IllegalStateException("Set USHER_LIVE_BUGZILLA_" + name + " too.");
    }
    return value;
  }
}
