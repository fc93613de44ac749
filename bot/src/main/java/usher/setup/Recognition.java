package usher.setup;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import usher.tracker.Connection;
import usher.tracker.Connector;
import usher.tracker.TrackerException;

/**
 * The kind of tracker at an address.
 *
 * @param connection to its front page
 */
public record Recognition(Connector connector, Connection connection) {
  /** Asks each connector in turn. None sends a key. */
  public static Recognition of(Connection connection) {
    List<Connector> connectors = Connector.installed();
    List<TrackerException> failures = new ArrayList<>();
    for (Connector connector : connectors) {
      try {
        Optional<URI> site = connector.recognise(connection);
        if (site.isPresent()) {
          return new Recognition(connector, connection.at(site.get()));
        }
      } catch (TrackerException e) {
        if (e.retryAfter().isPresent()) {
          throw e;
        }
        // One tracker may redirect or fail at the paths of another.
        failures.add(e);
      }
    }
    throw failures.stream()
        .findFirst()
        .orElseGet(
            () ->
                new TrackerException(
                    TrackerException.Kind.REFUSED,
                    "No tracker of a type that Usher knows (%s) answers there. Give the address of its front page, with any path such as /bugzilla or /youtrack."
                        .formatted(
                            connectors.stream()
                                .map(Connector::type)
                                .collect(Collectors.joining(", ")))));
  }
}
