package usher.config;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where a configuration comes from.
 *
 * @param file as messages name it
 * @param directory what its relative paths start from
 */
record Origin(String file, Path directory, Map<String, String> environment) {
  /** Leaves out the environment, which holds secrets. */
  @Override
  public String toString() {
    return file;
  }
}
