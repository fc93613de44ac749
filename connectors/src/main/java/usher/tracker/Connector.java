package usher.tracker;

import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** A type of tracker. Found through {@link ServiceLoader}. */
public interface Connector {
  /** What {@code type:} says in the configuration. */
  String type();

  /** The keys of {@link Connection#options}, each with its legal values; none means any text. */
  Map<String, List<String>> options();

  /** Sends no request yet. */
  Tracker open(Connection connection);

  /** The built-in connectors, and then those of the jars in the plugins folder. */
  static List<Connector> installed() {
    return Plugins.installed();
  }
}
