package usher.tracker;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Finds connectors. A broken jar costs a sentence in the log, and only its own tracker type. */
final class Plugins {
  private static final String SERVICE = "META-INF/services/" + Connector.class.getName();

  /** Loaded on first use, and once. */
  private static final class Installed {
    static final List<Connector> ALL =
        load(
            Path.of(Objects.requireNonNullElse(System.getenv("USHER_PLUGINS"), "plugins")),
            LoggerFactory.getLogger(Plugins.class)::warn);
  }

  private Plugins() {}

  static List<Connector> installed() {
    return Installed.ALL;
  }

  static List<Connector> load(Path folder, Consumer<String> complain) {
    List<Connector> connectors = new ArrayList<>();
    ServiceLoader.load(Connector.class, Plugins.class.getClassLoader()).forEach(connectors::add);
    for (Path jar : jarsIn(folder, complain)) {
      Consumer<String> leftOut =
          why -> complain.accept("The plugin " + jar + " is left out: " + why);
      try {
        add(jar, connectors, leftOut);
      } catch (IOException e) {
        leftOut.accept("it cannot be read as a jar (" + e.getMessage() + "). Copy it again.");
      } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
        leftOut.accept(
            ("its connector cannot be made (%s). Build it for Java %d against this Usher, with any"
                    + " library of its own inside.")
                .formatted(
                    Objects.requireNonNullElse(e.getCause(), e), Runtime.version().feature()));
      }
    }
    return List.copyOf(connectors);
  }

  private static List<Path> jarsIn(Path folder, Consumer<String> complain) {
    if (Files.notExists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      complain.accept(
          "No plugin is loaded, as %s cannot be listed. Check that it is a folder that Usher may read."
              .formatted(folder));
      return List.of();
    }
  }

  /** Each jar has a loader of its own, so that two can bring different versions of a library. */
  private static void add(Path jar, List<Connector> connectors, Consumer<String> leftOut)
      throws IOException {
    new JarFile(jar.toFile()).close();
    ClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, Plugins.class.getClassLoader());
    List<Connector> own =
        ServiceLoader.load(Connector.class, loader).stream()
            .filter(provider -> loader.equals(provider.type().getClassLoader()))
            .map(ServiceLoader.Provider::get)
            .toList();
    if (own.isEmpty()) {
      leftOut.accept("it names no connector of its own. List the class in its " + SERVICE + ".");
    }
    for (Connector connector : own) {
      String type = Objects.requireNonNull(connector.type(), "type() is null");
      Objects.requireNonNull(connector.options(), "options() is null");
      if (connectors.stream().map(Connector::type).anyMatch(type::equalsIgnoreCase)) {
        leftOut.accept("there is a tracker type `" + type + "` already. Rename or remove one.");
      } else {
        connectors.add(connector);
      }
    }
  }
}
