package usher.tracker.youtrack;

import java.util.List;
import java.util.Map;
import usher.tracker.Connection;
import usher.tracker.Connector;
import usher.tracker.Tracker;

/** The tracker type {@code youtrack}. */
public final class YouTrackConnector implements Connector {
  @Override
  public String type() {
    return "youtrack";
  }

  @Override
  public Map<String, List<String>> options() {
    return Options.legal();
  }

  @Override
  public Tracker open(Connection connection) {
    return new YouTrackTracker(connection);
  }
}
