package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import usher.config.ConfigFile;
import usher.config.Mode;
import usher.config.ProjectConfig;
import usher.demo.MadeUpProject;
import usher.report.Component;
import usher.report.Field;
import usher.report.Report;
import usher.sandbox.BugzillaSandbox;
import usher.sandbox.YouTrackSandbox;

class InitCommandTest {
  private final Clock clock = Clock.systemUTC();
  private final BugzillaSandbox bugzilla = BugzillaSandbox.start(clock);
  private final YouTrackSandbox youtrack = YouTrackSandbox.start(clock);
  private final MadeUpProject shop = new MadeUpProject(7, 30, clock.instant());

  @TempDir Path directory;
  private Path file;

  @BeforeEach
  void openShop() {
    file = directory.resolve("config.yaml");
    shop.moveInto(bugzilla);
  }

  @AfterEach
  void closeShop() {
    bugzilla.close();
    youtrack.close();
  }

  private Invocation usher(Object... args) {
    return typing("", args);
  }

  /** With something typed, it runs as on a terminal. */
  private Invocation typing(String typed, Object... args) {
    Map<String, String> keys =
        Map.of("BUGZILLA_API_KEY", bugzilla.key(), "YOUTRACK_API_KEY", youtrack.key());
    List<Object> all = new ArrayList<>(List.of(args));
    all.addAll(List.of("--config", file, "--data", directory.resolve("data")));
    if (args[0].equals("init")) {
      all.add("--requests-per-second=9999");
    }
    return Invocation.of(typed, keys, clock, !typed.isEmpty(), all.toArray());
  }

  private List<ProjectConfig> init(Object... args) {
    Invocation init = usher(Stream.concat(Stream.of("init"), Stream.of(args)).toArray());
    assertThat(init.status()).as(init.err()).isZero();
    Invocation check = usher("check");
    assertThat(check.status()).as(check.out() + check.err()).isZero();
    return written();
  }

  private List<ProjectConfig> written() {
    return ConfigFile.read(file, Map.of()).projects();
  }

  private List<String> fileInto(String product, String component, int reports) {
    Report draft =
        shop.newReport(clock.instant()).toBuilder()
            .set(Field.PRODUCT, product)
            .set(Field.COMPONENT, component)
            .set(Field.ASSIGNEE, "")
            .build();
    return Stream.generate(() -> bugzilla.file(draft)).limit(reports).toList();
  }

  @Test
  void aPagesAddressAndAKeyGiveAConfigurationThatPassesTheCheck() throws IOException {
    bugzilla.dropRewriteRule();

    ProjectConfig project = init(bugzilla.url() + "show_bug.cgi?id=7&api_key=pasted#c1").get(0);

    assertThat(project.name()).isEqualTo("shop");
    assertThat(project.mode()).isEqualTo(Mode.OBSERVE);
    assertThat(project.tracker().url()).isEqualTo(bugzilla.url());
    assertThat(project.tracker().login()).isEqualTo(bugzilla.login());
    assertThat(project.tracker().options()).isEqualTo(Map.of("key_in", "query"));
    assertThat(project.catchAllComponents().patterns()).containsExactly("Untriaged");
    assertThat(project.history().toDays()).isEqualTo(3 * 365);
    assertThat(Files.readString(file))
        .contains("\"critical\", \"major\"", "default: \"normal\"")
        .doesNotContain(bugzilla.key(), "pasted");
    assertThat(bugzilla.writes()).isZero();
  }

  @Test
  void itsCommentedSettingsLoadOnceUncommented() throws IOException {
    init(bugzilla.url());
    Files.writeString(
        file, Files.readString(file).replaceAll("(?m)^    # ( +|[a-z_]+:(?= \\[|$))", "    $1"));

    assertThat(written().get(0).severity().middle()).contains("normal");
    assertThat(written().get(0).repositories()).hasSize(1);
  }

  @Test
  void aPrivateYouTrackWithRenamedFieldsNeedsNoEdit() {
    shop.moveInto(youtrack);
    youtrack.renameField(Field.SEVERITY, "Auswirkung");
    youtrack.renameField(Field.PRIORITY, "Rang");
    youtrack.renameField(Field.ASSIGNEE, "Zuständig: #1");
    youtrack.renameField(Field.COMPONENT, "Baustein");
    youtrack.renameField(Field.STATUS, "Phase");
    youtrack.addUsherTo("Developers");
    youtrack.reports().forEach(report -> youtrack.restrict(report.id(), "Developers"));

    ProjectConfig project = init(youtrack.url() + "issue/SHOP-3/Some-title").get(0);

    assertThat(project.tracker().login()).isEqualTo(youtrack.login());
    assertThat(project.audience()).containsExactly("Developers");
    assertThat(project.tracker().options())
        .containsEntry("severity_field", "Auswirkung")
        .containsEntry("assignee_field", "Zuständig: #1")
        .containsEntry("component_field", "Baustein")
        .containsEntry("state_field", "Phase");
  }

  @Test
  void ofTwoFieldsThatFitNeitherIsTakenUntilAnOptionSaysWhich() throws IOException {
    shop.moveInto(youtrack);
    youtrack.setValues(Field.PRIORITY, List.of("Critical", "Major", "Minor"), "");
    youtrack.renameField(Field.SEVERITY, "Impact");
    youtrack.renameField(Field.PRIORITY, "Urgency");

    assertThat(usher("init", youtrack.url()).out())
        .containsPattern("To settle: .*`severity_field`");
    assertThat(Files.readString(file)).contains("# To settle");
    assertThat(usher("check").status()).isOne();

    init(youtrack.url(), "--force", "--option", "severity_field=Impact");
    assertThat(Files.readString(file)).doesNotContain("To settle");
  }

  @Test
  void theCheckNamesAMissingFieldAndAMarkThatWouldBeRefused() throws IOException {
    shop.moveInto(youtrack);
    youtrack.removeField(Field.ASSIGNEE);
    init(youtrack.url());
    Files.writeString(file, "    mark: {tag: triaged}\n", StandardOpenOption.APPEND);

    assertThat(usher("check").out())
        .containsPattern("note .*no assignee field.*`assignee_field`")
        .containsPattern("PROBLEM .*no tag `triaged`");
    youtrack.addTag("triaged");
    assertThat(usher("check").status()).isZero();

    init(bugzilla.url(), "--force");
    Files.writeString(file, "    mark: {tag: triaged}\n", StandardOpenOption.APPEND);
    assertThat(usher("check").out()).containsPattern("PROBLEM .*no keyword `triaged`");
    bugzilla.addTag("triaged");
    assertThat(usher("check").status()).isZero();
  }

  @Test
  void productsAreAskedForOnlyOnATerminal() {
    fileInto("Till", "Drawer", 1);
    fileInto("Web site", "Pages", 1);

    Invocation script = usher("init", bugzilla.url());
    assertThat(script.status()).isEqualTo(2);
    assertThat(script.err()).contains("Web site", "--product NAME");
    assertThat(usher("init", bugzilla.url(), "--product", "Til").err()).contains("mean `Till`?");
    assertThat(file).doesNotExist();

    assertThat(typing("9\n1, web SITE\r\n", "init", bugzilla.url()).err()).contains("Try again");
    assertThat(written().get(0).query().products()).containsExactly("Shop", "Web site");
    assertThat(init(bugzilla.url(), "--all", "--force").get(0).query().products()).isEmpty();
  }

  @Test
  void aFileIsReplacedOnlyWhenAskedAndOnlyByAWholeOne() throws IOException {
    Files.writeString(file, "mine");

    assertThat(usher("init", bugzilla.url()).status()).isEqualTo(2);
    assertThat(typing("n\n", "init", bugzilla.url()).status()).isEqualTo(2);
    assertThat(usher("init", bugzilla.url(), "--force", "--key-file", file).status()).isEqualTo(2);
    assertThat(bugzilla.requests()).isZero();
    assertThat(usher("init", bugzilla.url(), "--force", "--product", "None").status()).isEqualTo(2);
    assertThat(file).hasContent("mine");

    assertThat(typing("y\n", "init", bugzilla.url()).status()).isZero();
    assertThat(written()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\"\nmode: apply\n#",
        "C:\\new, [x] & 'y' # z",
        "null",
        "- \u0085\u2028\u00a0\uD83D\uDE00\u001b[2J."
      })
  void theTrackersNamesStayText(String name) {
    bugzilla.setValues(Field.SEVERITY, List.of(name, "critical", "normal"), "normal");
    fileInto(name, name, 1);

    ProjectConfig project = init(bugzilla.url(), "--product=" + name).get(0);

    assertThat(project.query().products()).containsExactly(name);
    assertThat(project.mode()).isEqualTo(Mode.OBSERVE);
  }

  @Test
  void onlyAProductThatIsPrivateThroughoutGetsItsOwnAudience() {
    bugzilla.addUsherTo("security");
    fileInto("Vault", "Locks", 10).forEach(id -> bugzilla.restrict(id, "security"));
    fileInto("Till", "Drawer", 2).forEach(id -> bugzilla.restrict(id, "security"));
    shop.history().subList(0, 20).forEach(report -> bugzilla.restrict(report.id(), "security"));

    assertThat(init(bugzilla.url(), "--all"))
        .map(project -> project.query().products() + " " + project.audience())
        .containsExactly("[Shop, Till] []", "[Vault] [security]");
  }

  @Test
  void aDefaultAssigneeWhoNeverActsIsAnInbox() {
    bugzilla.addComponent(new Component("Shop", "Mail", "team@example.org", true));
    bugzilla.addComponent(new Component("Shop", "Tax", "tina@example.org", true));
    fileInto("Shop", "Mail", 10);
    bugzilla.comment(fileInto("Shop", "Tax", 10).get(0), "tina@example.org", "On it.");

    assertThat(init(bugzilla.url()).get(0).inboxes())
        .containsExactlyInAnyOrder("nobody@example.org", "team@example.org");
  }

  @Test
  void aDormantTrackersHistoryReachesItsReports() {
    new MadeUpProject(7, 5, clock.instant().minus(Duration.ofDays(6 * 365))).moveInto(youtrack);

    assertThat(init(youtrack.url()).get(0).history().toDays()).isEqualTo(9 * 365);
  }

  @Test
  void aLoginIsAskedForWhereTheSiteDoesNotTell() {
    bugzilla.capResults(0);

    assertThat(usher("init", bugzilla.url()).err()).contains("--login");
    assertThat(typing(bugzilla.login() + "\n", "init", bugzilla.url()).status()).isZero();
    assertThat(written().get(0).tracker().login()).isEqualTo(bugzilla.login());
  }

  @Test
  void plainHttpThroughAProxyNeedsConsent() {
    Invocation init = usher("init", bugzilla.url(), "--proxy", youtrack.url());

    assertThat(init.status()).isEqualTo(2);
    assertThat(init.err()).contains("unencrypted", "--allow-http");
    assertThat(bugzilla.requests() + youtrack.requests()).isZero();
  }

  @Test
  void mistakesAreSentencesWithoutTheSecret() {
    String withPassword = bugzilla.url().toString().replace("//", "//usher:hunter2@");
    assertThat(usher("init", withPassword).err())
        .contains("no user or password")
        .doesNotContain("hunter2");
    assertThat(usher("init", youtrack.url().resolve("/wiki")).err()).contains("front page");
    assertThat(usher("init", bugzilla.url(), "--key-env", "pasted-key").err())
        .contains("empty or not set")
        .doesNotContain("pasted-key");
    assertThat(usher("init", bugzilla.url(), "--option", "keyin=query").err())
        .contains("mean `key_in`?");
    assertThat(Invocation.of("init", bugzilla.url(), "--config", file).err())
        .contains("BUGZILLA_API_KEY");

    bugzilla.revokeKey();
    Invocation refused = usher("init", bugzilla.url());
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).contains("error 306").doesNotContain(bugzilla.key());
    assertThat(file).doesNotExist();
  }
}
