package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoCommandTest {
  private record Line(
      String id, Map<String, String> set, List<String> comments, List<String> held) {}

  @ParameterizedTest
  @ValueSource(strings = {"bugzilla", "youtrack"})
  void theDemoTriagesOnceAndLeavesAPersonsWorkAlone(String tracker, @TempDir Path data) {
    Invocation demo =
        Invocation.of("demo", "--tracker", tracker, "--once", "--json", "--data", data);

    assertThat(demo.status()).as(demo.err()).isZero();
    assertThat(demo.err()).contains("and the second to 0.");
    List<Line> lines = demo.out().lines().map(l -> new Gson().fromJson(l, Line.class)).toList();
    assertThat(lines).hasSize(8).allMatch(line -> line.comments().size() <= 1);
    Line crash = lines.get(0);
    assertThat(crash.set()).containsEntry("severity", "critical");
    assertThat(crash.comments().get(0))
        .containsPattern("\\w+\\.java:\\d+")
        .containsPattern("commit [0-9a-f]{7,} by [A-Z]\\w+ [A-Z]")
        .doesNotContain("duplicate");
    assertThat(lines.get(1).comments()).as("the same crash again").isEmpty();
    assertThat(lines.get(2).set())
        .containsEntry("assignee", "bruno@example.org")
        .containsEntry("component", "Checkout")
        .containsEntry("severity", "critical");
    assertThat(lines.get(4).set()).as("a typo").doesNotContainKey("severity");
    assertThat(lines.get(5).comments()).singleElement().asString().contains("duplicate");
    Line triagedByHand = lines.get(6);
    assertThat(triagedByHand.set()).isEmpty();
    assertThat(triagedByHand.comments()).isEmpty();
    assertThat(triagedByHand.held()).anyMatch(reason -> reason.contains("tess@example.org"));
    assertThat(lines.get(7).comments()).as("a report that says nothing").isEmpty();

    Path config = data.resolve("demo.yaml");
    assertThat(Invocation.of("explain", crash.id(), "--config", config, "--data", data).out())
        .contains("set severity to critical");
  }
}
