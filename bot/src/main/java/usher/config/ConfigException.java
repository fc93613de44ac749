package usher.config;

/** A mistake in the configuration. The message gives the file, the line and the remedy. */
public final class ConfigException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ConfigException(String place, String problem) {
    super(place + ": " + problem);
  }
}
