package usher.tracker;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/** A type of tracker. Found through {@link ServiceLoader}. */
public interface Connector {
  /** What {@code type:} says in the configuration. */
  String type();

  /** The keys of {@link Connection#options}, each with its legal values; none means any text. */
  Map<String, List<String>> options();

  /** Sends no request yet. */
  Tracker open(Connection connection);

  /**
   * For {@code usher init}: the front page, if a tracker of this type answers at the connection's
   * address, which may be that of any of its pages. It must not ask for the key.
   */
  default Optional<URI> recognise(Connection connection) {
    return Optional.empty();
  }

  /**
   * For {@code usher init}: the connection with the options that signing in needs, and with the
   * key's login if it had none and the tracker tells. It must not send a refused key again.
   */
  default Connection introduce(Connection connection) {
    return connection;
  }

  /** The built-in connectors, and then those of the jars in the plugins folder. */
  static List<Connector> installed() {
    return Plugins.installed();
  }
}
