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

  static List<Connector> installed() {
    return ServiceLoader.load(Connector.class).stream().map(ServiceLoader.Provider::get).toList();
  }
}
