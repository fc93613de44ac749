package usher.tracker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginsTest {
  private static final String SERVICE = "META-INF/services/usher.tracker.Connector";
  private static final String SOURCE =
      """
      import java.util.*;
      import usher.tracker.*;

      public class %1$s implements Connector {
        public %1$s() { %2$s }
        public String type() { return "%3$s"; }
        public Map<String, List<String>> options() { return Map.of("colour", List.of("red")); }
        public Tracker open(Connection connection) { throw new UnsupportedOperationException(); }
      }
      """;

  @TempDir static Path classes;
  @TempDir Path plugins;

  private final List<String> complaints = new ArrayList<>();

  @BeforeAll
  static void compile() throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", "target/classes"));
    for (List<String> plugin :
        List.of(
            List.of("Slate", "", "slate"),
            List.of("Twin", "", "Bugzilla"),
            List.of("Faulty", "throw new IllegalStateException(\"no licence\");", "faulty"))) {
      arguments.add(
          Files.writeString(
                  classes.resolve(plugin.get(0) + ".java"), SOURCE.formatted(plugin.toArray()))
              .toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
  }

  @Test
  void aJarAddsATypeWithItsOwnSettings() throws IOException {
    jar("slate.jar", "Slate", "Slate");

    List<Connector> connectors = Plugins.load(plugins, complaints::add);

    assertThat(connectors)
        .extracting(Connector::type)
        .containsExactly("bugzilla", "youtrack", "slate");
    assertThat(connectors.get(2).options()).containsOnlyKeys("colour");
    assertThat(complaints).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Slate, '', names no connector",
    "Slate, Slat, Slat not found",
    "Faulty, Faulty, no licence",
    "Twin, Twin, `Bugzilla` already"
  })
  void aBrokenJarGetsASentenceAndSpoilsNoOther(String holds, String names, String words)
      throws IOException {
    jar("broken.jar", holds, names);
    jar("slate.jar", "Slate", "Slate");

    assertThat(Plugins.load(plugins, complaints::add))
        .extracting(Connector::type)
        .containsExactly("bugzilla", "youtrack", "slate");
    assertThat(complaints).singleElement().asString().contains("broken.jar", words);
  }

  @Test
  void aFileThatIsNoJarGetsASentenceAndNoFolderNone() throws IOException {
    Files.writeString(plugins.resolve("cut.JAR"), "PK");
    Files.writeString(plugins.resolve("README.txt"), "Jars go here.");

    assertThat(Plugins.load(plugins.resolve("absent"), complaints::add)).hasSize(2);
    assertThat(Plugins.load(plugins, complaints::add)).hasSize(2);
    assertThat(complaints)
        .singleElement()
        .asString()
        .contains("cut.JAR", "cannot be read as a jar");
  }

  private void jar(String name, String type, String service) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(plugins.resolve(name)))) {
      jar.putNextEntry(new JarEntry(type + ".class"));
      Files.copy(classes.resolve(type + ".class"), jar);
      jar.putNextEntry(new JarEntry(SERVICE));
      jar.write(service.getBytes(UTF_8));
    }
  }
}
