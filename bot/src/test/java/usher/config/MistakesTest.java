package usher.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static usher.config.ConfigFileTest.START;
import static usher.config.ConfigFileTest.with;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
  private static final String SECRET = "Zq81hunter2Xk";

  private static String refusal(String yaml) {
    Throwable refusal =
        catchThrowable(
            () -> ConfigFile.parse(yaml, Path.of(""), Map.of()).trackers().get(0).key().read());
    assertThat(refusal).isInstanceOf(ConfigException.class);
    return refusal.getMessage();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          shedule: {poll: 1m}                 | unknown key `shedule`: did you mean `schedule`?
          mode: aply                          | did you mean `apply`?
          mode: loud                          | Use one of: apply, comment, observe.
          mode:                               | `mode` has no value
          mode: [apply]                       | must be a single value
          products: [Till]                    | already given at config.yaml:10
          precision: 80                       | such as 0.8 or 80%
          precision: 0,8                      | such as 0.8 or 80%
          settle: 5                           | with its unit
          settle: 3d                          | a day at most
          history: 6m                         | write `6 months`
          writes_per_hour: 1.000              | a whole number
          lower_severity: maybe               | true or false
          exclude: ada@x.org, bo@x.org        | a list in brackets
          exclude: “ada@x.org”                | curly quotes
          exclude: *@x.org                    | Put quotes around
          exclude: "ada                       | Close the quote
          exclude: [ada                       | Close the bracket
          fields: [status]                    | Use one of: assignee, component, priority, severity.
          time_zone: Europe/Berln             | did you mean `Europe/Berlin`?
          time_zone: GMT+2                    | such as Europe/Berlin
          schedule: {poll: 0s}                | a second or more
          schedule: {poll: "61 * * * *"}      | minute 0-59
          schedule: {poll: "0 0 4 * * ?"}     | five fields
          schedule: {poll: "0 4 30 2 *"}      | never fires
          schedule: {poll: "0 4 1 * MON"}     | not both
          away: [{login: a, until: 01/02/27}] | year-month-day
          away: [{login: a}]                  | `until` is missing
          rules: [{precision: 0.9}]           | say where this rule holds
          mark: {tag: a, whiteboard: b}       | must be either
          repositories: {a: {revision: main}} | either a `path` or a `url`
          repositories: {../a: {path: a}}     | a short word
          repositories: {a: {url: "http://x/a", token: {env: T}}} | only to a `url` that starts
          """)
  void aMistakeGetsItsLineAndItsRemedy(String line, String remedy) {
    assertThat(refusal(with(line))).startsWith("config.yaml:11: ").contains(remedy);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "key: %s",
        "key: '%s",
        "key: *%s",
        "key: @%s",
        "key: [%s]",
        "key: {%s}",
        "key: {env: %s}",
        "key: {env: a-%s}",
        "key: {file: %s}",
        "key:%s",
        "key=%s: x",
        "%s: x",
        "api_key: %s",
        "key: {env: K}\n    proxy: http://me:%s@proxy:3128",
        "key: {env: K}\n    proxy: http://proxy/?key=%s",
        "key: {env: K}\n    certificate_authority: -----BEGIN %s",
      })
  void aSecretInTheFileIsRefusedAndNeverRepeated(String line) {
    assertThat(refusal(with("").replace("key: {env: KEY}", line.formatted(SECRET))))
        .matches("config.yaml:[67]: .*")
        .doesNotContainIgnoringCase(SECRET);
  }

  @Test
  void aTokenInARepositorysAddressIsRefused() {
    assertThat(refusal(with("repositories: {a: {url: 'https://" + SECRET + "@x.org/a.git'}}")))
        .contains("secrets do not belong in this file")
        .doesNotContain(SECRET);
  }

  @Test
  void anEmptiedListDoesNotMeanEveryProduct() {
    assertThat(refusal(START + "    products:\n    # - Shop\n")).contains("\"*\" for all");
  }

  @Test
  void twoProjectsMayNotTriageTheSameReports() {
    assertThat(refusal(with("") + "  all: {tracker: bugzilla, products: '*', audience: staff}"))
        .contains("triaged twice");
  }

  @Test
  void tabsAreNamed() {
    assertThat(refusal(with("") + "\tmode: apply")).startsWith("config.yaml:11").contains("tabs");
  }

  @Test
  void nestingAndAliasesAreLimited() {
    assertThat(refusal("a: " + "[".repeat(100_000))).contains("nested more than 20 deep");
    assertThat(refusal("a: &a [*a]")).contains("no finished anchor");
    StringBuilder doubling = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 60; i++) {
      doubling.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThat(refusal(doubling.toString())).contains("Use fewer aliases");
  }

  @Test
  void aFileThatIsNoConfigurationIsNamed(@TempDir Path directory) throws IOException {
    Path file = directory.resolve("usher.yaml");
    assertRefused(file, "no such file");
    assertRefused(directory, "cannot be read");
    assertRefused(Files.writeString(file, "# nothing\n"), "empty");
    assertRefused(Files.writeString(file, "#".repeat(2_000_000)), "over 1 MB");
    assertRefused(
        Files.writeString(file, with("inboxes: é"), StandardCharsets.ISO_8859_1), "UTF-8");
  }

  @Property(tries = 400, seed = "1")
  void noSlipOfTheHandEndsInAnythingButASentence(
      @ForAll @IntRange(max = 300) int place,
      @ForAll
          @StringLength(min = 1, max = 3)
          @Chars({
            '\n', ' ', '\t', ':', '-', '[', '}', '"', '*', '&', '!', '%', '<', '?', '|', '\0'
          })
          String slip) {
    String yaml = with("schedule: {poll: '0 4 * * 1'}\nrules:\n  - {components: a, settle: 5m}");
    String slipped = new StringBuilder(yaml).insert(place % yaml.length(), slip).toString();

    Throwable thrown = catchThrowable(() -> ConfigFile.parse(slipped, Path.of(""), Map.of()));

    if (thrown != null) {
      assertThat(thrown).isInstanceOf(ConfigException.class).hasMessageStartingWith("config.yaml:");
    }
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> ConfigFile.read(file, Map.of()))
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(cause);
  }
}
