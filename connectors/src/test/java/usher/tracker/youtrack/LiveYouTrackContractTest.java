package usher.tracker.youtrack;

import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import usher.tracker.Connection;
import usher.tracker.LiveServer;
import usher.tracker.TrackerContract;

/** The contract on a real server. It leaves its issues there: give it a project for tests. */
@EnabledIfEnvironmentVariable(named = "USHER_LIVE_YOUTRACK_URL", matches = ".+")
class LiveYouTrackContractTest extends TrackerContract {
  private final LiveServer server = new LiveServer("USHER_LIVE_YOUTRACK_");

  @Override
  protected Venue venue() {
    Connection connection = server.connection();
    return new Venue(
        new YouTrackConnector(),
        connection,
        new LiveDesk(connection),
        server.product(),
        connection.login());
  }

  @Override
  protected String unknownId() {
    return "NOSUCH-999999999";
  }
}
