package usher.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;

/** A real repository to commit to, with a data folder beside it. Times are numbers of days. */
final class Workshop {
  static final Author ADA = new Author("Ada Lovelace", "ada@example.org");
  static final Author BOB = new Author("Bob Stone", "bob@example.org");
  static final Author CYD = new Author("Cyd Marsh", "cyd@example.org");

  final Path folder;
  final Path data;
  final Git git;

  Workshop(Path root) throws GitAPIException {
    JGitSetup.install();
    folder = root.resolve("shop");
    data = root.resolve("data");
    git = Git.init().setDirectory(folder.toFile()).setInitialBranch("trunk").call();
  }

  static Instant day(int day) {
    return Instant.parse("2020-01-01T00:00:00Z").plus(Duration.ofDays(day));
  }

  static PersonIdent signature(Author author, int day) {
    return new PersonIdent(author.name(), author.address(), day(day), ZoneOffset.UTC);
  }

  Workshop write(String path, String... lines) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), String.join("\n", lines) + "\n");
    return this;
  }

  Workshop remove(String path) throws IOException {
    Files.delete(folder.resolve(path));
    return this;
  }

  RevCommit commit(Author author, int day) throws GitAPIException {
    git.add().addFilepattern(".").call();
    PersonIdent who = signature(author, day);
    return git.commit()
        .setAll(true)
        .setAuthor(who)
        .setCommitter(who)
        .setMessage("Day " + day)
        .call();
  }

  void branch(String name, RevCommit from) throws GitAPIException {
    git.checkout().setCreateBranch(true).setName(name).setStartPoint(from).call();
  }

  /** Leaves the merge to be committed. */
  Workshop mergeIntoTrunk(RevCommit other) throws GitAPIException {
    git.checkout().setName("trunk").call();
    git.merge().include(other).setCommit(false).call();
    return this;
  }

  /** As in a partial clone. */
  void lose(String object) throws IOException {
    ObjectId id = git.getRepository().resolve(object);
    Files.delete(
        folder.resolve(".git/objects/" + id.name().substring(0, 2) + "/" + id.name().substring(2)));
  }

  RepositorySettings settings() {
    return RepositorySettings.local(folder, "HEAD");
  }

  Codebase open() {
    return GitCodebase.open(List.of(settings()), data);
  }

  /** The author of each line, seen from a fresh start. */
  List<Author> blame(String path, int day) {
    try (Codebase code = open()) {
      Snapshot snapshot = code.at(day(day), "");
      return snapshot.blame(snapshot.locate(path).orElseThrow()).stream()
          .map(Commit::author)
          .toList();
    }
  }
}
