package usher.git;

import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A snapshot of git repositories. Whatever cannot be read costs that one answer. */
final class GitSnapshot implements Snapshot {
  private static final Logger LOG = LoggerFactory.getLogger(GitSnapshot.class);

  private record Checkout(GitRepository repository, Node revision) {}

  private interface Reading<T> {
    List<T> from(GitRepository repository, Node revision) throws IOException;
  }

  private final Map<String, Checkout> checkouts = new LinkedHashMap<>();

  GitSnapshot(List<GitRepository> repositories, Instant filed, String version) {
    for (GitRepository repository : repositories) {
      release(repository, version, filed)
          .or(() -> repository.lastBefore(filed))
          .ifPresent(
              node -> checkouts.put(node.commit.repository(), new Checkout(repository, node)));
    }
  }

  private static Optional<Node> release(GitRepository repository, String version, Instant filed) {
    try {
      return repository.release(version, filed);
    } catch (IOException | RuntimeException e) {
      LOG.debug("Cannot read the tag of a version", e);
      return Optional.empty();
    }
  }

  @Override
  public Optional<SourceFile> locate(String path) {
    return FramePath.of(path)
        .flatMap(
            frame ->
                frame.best(
                    files(frame.fileName(), (name, file) -> frame.agreement(name, file) > 0)));
  }

  @Override
  public List<SourceFile> named(String fileName) {
    return files(fileName, (name, file) -> true);
  }

  @Override
  public List<Commit> blame(SourceFile file) {
    return read(file.repository(), (git, revision) -> git.blame(revision, file.path()));
  }

  @Override
  public List<String> owners(SourceFile file) {
    return read(file.repository(), (git, revision) -> git.owners(revision, file.path()));
  }

  private List<SourceFile> files(String fileName, BiPredicate<String, String> wanted) {
    return checkouts.keySet().stream()
        .map(name -> read(name, (git, at) -> git.files(at, fileName, f -> wanted.test(name, f))))
        .flatMap(List::stream)
        .toList();
  }

  private <T> List<T> read(String repository, Reading<T> reading) {
    Checkout checkout = checkouts.get(repository);
    try {
      return checkout == null
          ? List.of()
          : reading.from(checkout.repository(), checkout.revision());
    } catch (IOException | RuntimeException e) {
      LOG.debug("Cannot read a file of {}", repository, e);
      return List.of();
    }
  }
}
