package usher.git;

import static org.assertj.core.api.Assertions.assertThat;
import static usher.git.Workshop.ADA;
import static usher.git.Workshop.BOB;
import static usher.git.Workshop.CYD;
import static usher.git.Workshop.day;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.revwalk.RevCommit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodebaseTest {
  @TempDir Path root;
  private Workshop shop;

  @BeforeEach
  void start() throws Exception {
    shop = new Workshop(root);
  }

  @Test
  void listsTheCommitsOfAllRepositoriesInTimeOrder() throws Exception {
    Workshop other = new Workshop(root.resolve("other"));
    shop.write("b/Cart.java", "1").write("a/Tax.java", "1").commit(ADA, 1);
    shop.remove("a/Tax.java").commit(ADA, 3);
    other.write("Till.java", "1").commit(BOB, 2);
    RepositorySettings till =
        new RepositorySettings("till", other.folder + "/.git", "trunk", "", Credentials.NONE);

    try (Codebase code = GitCodebase.open(List.of(shop.settings(), till), shop.data)) {
      assertThat(code.commits())
          .map(c -> c.repository() + " " + c.author().name() + " " + c.message() + " " + c.paths())
          .containsExactly(
              "shop Ada Lovelace Day 1 [a/Tax.java, b/Cart.java]",
              "till Bob Stone Day 2 [Till.java]",
              "shop Ada Lovelace Day 3 [a/Tax.java]");
      assertThat(code.at(day(4), "").locate("Till.java"))
          .map(SourceFile::repository)
          .contains("till");
      assertThat(code.at(day(2), "").locate("Till.java")).isEmpty();
    }
  }

  @Test
  void aFetchReadsNewCommitsAndForgetsRewrittenOnes() throws Exception {
    shop.write("Cart.java", "1").commit(ADA, 1);
    shop.write("Cart.java", "2").commit(BOB, 2);
    try (Codebase code = shop.open()) {
      List<Commit> before = code.commits();
      code.fetch();
      assertThat(code.commits()).isSameAs(before);

      shop.git.reset().setRef("HEAD~").call();
      shop.write("Cart.java", "3").commit(CYD, 3);
      code.fetch();
      assertThat(code.commits()).map(Commit::author).containsExactly(ADA, CYD);
    }
  }

  @Test
  void theRevisionMayLieOnASideBranchButNotInAnImportedHistory() throws Exception {
    RevCommit base = shop.write("Cart.java", "1").commit(ADA, 1);
    shop.write("Tax.java", "1").commit(ADA, 2);
    shop.branch("side", base);
    RevCommit side = shop.write("Cart.java", "2").commit(BOB, 3);
    shop.git.checkout().setOrphan(true).setName("imported").call();
    RevCommit imported = shop.remove("Cart.java").write("Other.java", "1").commit(CYD, 4);
    shop.mergeIntoTrunk(side).commit(ADA, 6);
    shop.mergeIntoTrunk(imported).commit(ADA, 7);

    try (Codebase code = shop.open()) {
      assertThat(code.commits())
          .filteredOn(Commit::merge)
          .map(Commit::paths)
          .containsExactly(List.of(), List.of());
      assertThat(revision(code, "", 5)).isEqualTo(side.name());
    }
  }

  @Test
  void aVersionsTagCountsOnceItExists() throws Exception {
    RevCommit first = shop.write("Cart.java", "1").commit(ADA, 1);
    RevCommit latest = shop.write("Cart.java", "2").commit(ADA, 2);
    shop.branch("release", first);
    RevCommit release = shop.write("Cart.java", "3").commit(BOB, 3);
    shop.git.tag().setName("R1_0").setTagger(Workshop.signature(BOB, 5)).call();
    shop.git.tag().setName("R1_1").setAnnotated(false).call();
    shop.git.checkout().setName("trunk").call();

    try (Codebase code = withPattern("R{version:_}")) {
      assertThat(revision(code, "1.0", 6)).isEqualTo(release.name());
      assertThat(revision(code, "1.1", 4)).isEqualTo(release.name());
      assertThat(revision(code, "1.0", 4)).isEqualTo(latest.name());
      assertThat(revision(code, "1.1", 3)).isEqualTo(latest.name());
      for (String text : List.of("9.9", "1.0~1", "../heads/release", "$1\\")) {
        assertThat(revision(code, text, 6)).isEqualTo(latest.name());
      }
    }
    try (Codebase code = withPattern("{version}")) {
      assertThat(revision(code, first.name().substring(0, 8), 6)).isEqualTo(first.name());
      assertThat(revision(code, "release", 6)).isEqualTo(latest.name());
    }
  }

  @Test
  void aMailmapCountsFromWhenItWasCommitted() throws Exception {
    Author laptop = new Author("al", "me@laptop");
    shop.write("Cart.java", "1").commit(laptop, 1);
    shop.write(".mailmap", "\uFEFF# People\r", "Ada Lovelace <ada@example.org> <Me@Laptop>\r");
    shop.commit(BOB, 2);
    shop.write("Cart.java", "2").commit(laptop, 3);

    try (Codebase code = shop.open()) {
      assertThat(code.commits()).map(Commit::author).containsExactly(laptop, BOB, ADA);
      WhoIsWho people = new WhoIsWho(Map.of());
      people.learn(code.commits().get(0));
      assertThat(people.person(laptop)).isEqualTo("me@laptop");
      people.learn(code.commits().get(1));
      assertThat(people.person(laptop)).isEqualTo("ada@example.org");
    }
  }

  @Test
  void ownersAreThoseOfTheRevision() throws Exception {
    shop.write("Cart.java", "1").write(".github/CODEOWNERS", "\uFEFF* @ada\r").commit(ADA, 1);
    shop.write(".github/CODEOWNERS", "* @bob").commit(ADA, 3);

    try (Codebase code = shop.open()) {
      assertThat(Stream.of(2, 4).map(when -> code.at(day(when), "")))
          .map(snapshot -> snapshot.owners(snapshot.named("Cart.java").get(0)))
          .containsExactly(List.of("@ada"), List.of("@bob"));
    }
  }

  @Test
  void aBadRepositoryIsNamedAndCostsNoOther() throws Exception {
    shop.write("Cart.java", "1").commit(ADA, 1);
    List<RepositorySettings> settings =
        List.of(
            RepositorySettings.local(root.resolve("gone"), "HEAD"),
            new RepositorySettings("typo", shop.folder.toString(), "mian", "", Credentials.NONE),
            shop.settings());

    try (Codebase code = GitCodebase.open(settings, shop.data)) {
      assertThat(code.problems())
          .satisfiesExactly(
              first -> assertThat(first).contains("gone cannot be read"),
              second -> assertThat(second).contains("typo", "no branch or commit mian"));
      assertThat(code.at(day(2), "").named("Cart.java")).hasSize(1);
    }
  }

  @Test
  void writesNothingIntoALocalRepository() throws Exception {
    shop.write("Cart.java", "1").commit(ADA, 1);
    Map<Path, FileTime> before = timesOfChange();
    try (Codebase code = shop.open()) {
      code.fetch();
    }

    assertThat(shop.blame("Cart.java", 2)).containsExactly(ADA);
    assertThat(timesOfChange()).isEqualTo(before);
  }

  private Map<Path, FileTime> timesOfChange() throws Exception {
    Map<Path, FileTime> times = new TreeMap<>();
    try (Stream<Path> files = Files.walk(shop.folder)) {
      for (Path file : files.toList()) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times;
  }

  private Codebase withPattern(String pattern) {
    String folder = shop.folder.toString();
    return GitCodebase.open(
        List.of(new RepositorySettings("shop", folder, "HEAD", pattern, Credentials.NONE)),
        shop.data);
  }

  private static String revision(Codebase code, String version, int day) {
    return code.at(day(day), version).locate("Cart.java").orElseThrow().revision();
  }
}
