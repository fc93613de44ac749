package usher.tracker.bugzilla;

import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import usher.tracker.Connection;
import usher.tracker.LiveServer;
import usher.tracker.TrackerContract;

/** The contract on a real server. It leaves its reports there: give it a product for tests. */
@EnabledIfEnvironmentVariable(named = "USHER_LIVE_BUGZILLA_URL", matches = ".+")
class LiveBugzillaContractTest extends TrackerContract {
  @Override
  protected Venue venue() {
    LiveServer server = new LiveServer("USHER_LIVE_BUGZILLA_");
    Connection connection = server.connection();
    return new Venue(
        new BugzillaConnector(),
        connection,
        new LiveDesk(connection),
        server.product(),
        connection.login());
  }

  @Override
  protected String unknownId() {
    return "999999999";
  }
}
