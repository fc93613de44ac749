package usher.tracker.youtrack;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  @Override
  public Optional<URI> recognise(Connection connection) {
    try (Session session = new Session(connection)) {
      return session.findsYouTrack() ? Optional.of(session.site().uri()) : Optional.empty();
    }
  }

  @Override
  public Connection introduce(Connection connection) {
    try (Session session = new Session(connection)) {
      return connection.login().isEmpty() ? connection.withLogin(session.owner()) : connection;
    }
  }
}
