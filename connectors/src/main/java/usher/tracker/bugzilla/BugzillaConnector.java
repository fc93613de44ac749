package usher.tracker.bugzilla;

import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.tracker.Connection;
import usher.tracker.Connector;
import usher.tracker.Tracker;

/** The tracker type {@code bugzilla}. */
public final class BugzillaConnector implements Connector {
  @Override
  public String type() {
    return "bugzilla";
  }

  @Override
  public Map<String, List<String>> options() {
    return Map.of(
        KeyPlace.OPTION, Arrays.stream(KeyPlace.values()).map(KeyPlace::setting).toList());
  }

  @Override
  public Tracker open(Connection connection) {
    return new BugzillaTracker(connection);
  }

  @Override
  public Optional<URI> recognise(Connection connection) {
    return Introduction.recognise(connection);
  }

  @Override
  public Connection introduce(Connection connection) {
    return Introduction.introduce(connection);
  }
}
