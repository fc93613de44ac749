package usher.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import usher.report.Component;
import usher.report.ProjectProfile;
import usher.report.SeverityScale;
import usher.store.Decision.Outcome;

class StoreTest {
  private static final Instant NOW = Instant.parse("2026-03-02T09:00:00Z");

  @TempDir Path folder;

  @Test
  void aSecondBotIsRefusedWhileOtherCommandsWorkBesideTheFirst() {
    try (Store running = Store.open(folder);
        Store beside = Store.open(folder)) {
      running.claim();

      beside.pause().begin(NOW);

      assertThat(running.pause().since()).contains(NOW);
      assertThatThrownBy(beside::claim).hasMessageContaining("already running");
    }
    try (Store next = Store.open(folder)) {
      next.claim();
    }
  }

  @Test
  void aFolderMayHaveAnyName() {
    Path odd = folder.resolve("what? 100% #1");

    Store.open(odd).close();

    assertThat(Store.existsIn(odd)).isTrue();
  }

  @Test
  void aDamagedFileIsNamedAndLeftAsItIs() throws IOException {
    Path file = Files.writeString(folder.resolve("usher.db"), "not a database ".repeat(100));

    assertThatThrownBy(() -> Store.open(folder))
        .isInstanceOf(StoreException.class)
        .hasMessageContainingAll(file.toString(), "restore a backup");
    assertThat(file).content().startsWith("not a database");
  }

  @Test
  void aLaterVersionsDatabaseIsRefused() {
    Store.open(folder).close();
    Jdbi.create("jdbc:sqlite:" + folder.resolve("usher.db"))
        .useHandle(
            sql ->
                sql.execute(
                    """
                    INSERT INTO flyway_schema_history (installed_rank, version, description, type,
                      script, installed_by, execution_time, success)
                    VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', '', 0, 1)"""));

    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("another version of Usher");
  }

  @Test
  void twoProcessesCannotBothIntendTheSameWrite() {
    Write write = new Write("7", 0, Write.Kind.TRIAGE, Write.State.INTENDED, NOW, 0, "");
    Decision decision = Decision.of("7", NOW, Outcome.TRIAGED, "");
    try (Store one = Store.open(folder);
        Store other = Store.open(folder)) {
      assertThat(one.project("shop").writes().add(write, decision, List.of())).isTrue();
      assertThat(other.project("shop").writes().add(write, decision, List.of())).isFalse();
    }
  }

  @Test
  void theLiveModelOutlastsAnyNumberOfWorseOnes() {
    ProjectProfile profile =
        new ProjectProfile(
            SeverityScale.ofOrdered(List.of("major", "normal"), "normal"),
            List.of(new Component("Shop", "Basket", "", true)),
            Set.of("General"),
            Set.of(),
            "usher@example.org");
    try (Store store = Store.open(folder)) {
      Models models = store.project("shop").models();
      for (byte i = 0; i < 9; i++) {
        ModelVersion version =
            new ModelVersion(models.nextVersion(), NOW, i, profile, Map.of("top1", 0.5), true, "");
        models.add(version, new byte[] {i, 0, -1}, i < 2);
      }

      assertThat(models.all()).extracting(ModelVersion::version).containsExactly(9, 8, 7, 6, 5, 2);
      assertThat(models.live().orElseThrow().profile()).isEqualTo(profile);
      assertThat(models.weights(models.live().orElseThrow())).containsExactly(1, 0, -1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0,4,false",
    "1,5,true",
    "2,5,false",
    "5,10,true",
    "6,10,false",
    "34,50,true",
    "35,50,false"
  })
  void aPrecisionIsClearlyBelowOnlyBeyondChance(int confirmed, int judged, boolean below) {
    assertThat(new LivePrecision(confirmed, judged).isClearlyBelow(0.8)).isEqualTo(below);
  }
}
