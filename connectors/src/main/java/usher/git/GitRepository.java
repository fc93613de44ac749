package usher.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * One repository on this machine, which is only read. Callers take turns, for JGit's reader's sake.
 */
final class GitRepository implements AutoCloseable {
  private final RepositorySettings settings;
  private final Repository git;
  private final Trees trees;
  private final CacheFolder cache;
  private final String cacheKey;
  private final ChangedPaths changedPaths;
  private final CommitGraph graph;
  private final Blamer blamer;
  private final RecentlyUsed<Node, CodeOwners> owners = new RecentlyUsed<>(8, unused -> 1);
  private final RecentlyUsed<Node, IgnoredRevisions> ignored = new RecentlyUsed<>(8, unused -> 1);
  private int changesSaved;
  private @Nullable Timeline timeline;

  GitRepository(RepositorySettings settings, Path folder, CacheFolder cache) throws IOException {
    this.settings = settings;
    this.cache = cache;
    FileRepositoryBuilder builder = new FileRepositoryBuilder().setMustExist(true);
    if (Files.exists(folder.resolve(Constants.DOT_GIT))) {
      builder.setWorkTree(folder.toFile());
    } else {
      builder.setGitDir(folder.toFile());
    }
    git = builder.build();
    trees = new Trees(git.newObjectReader());
    cacheKey = "paths-1 " + folder.toAbsolutePath().normalize();
    changedPaths = cache.read(cacheKey, ChangedPaths::read).orElseGet(ChangedPaths::new);
    changesSaved = changedPaths.size();
    graph = new CommitGraph(settings.name(), trees, changedPaths);
    blamer = new Blamer(trees, new FileHistory(trees, changedPaths), new BlameCache(cache, graph));
  }

  /** Reads the commits that are new, and says whether the history changed. */
  synchronized boolean refresh() throws IOException {
    ObjectId id = git.resolve(settings.revision() + "^{commit}");
    if (id == null) {
      throw new IOException("it has no branch or commit " + settings.revision());
    }
    Node tip = graph.include(id);
    // Rewriting the whole index for a few commits costs more than reading them again.
    if (changedPaths.size() > changesSaved * 1.01) {
      cache.write(cacheKey, changedPaths::write);
      changesSaved = changedPaths.size();
    }
    if (timeline != null && timeline.endsAt(tip)) {
      return false;
    }
    timeline = new Timeline(tip);
    return true;
  }

  synchronized List<Commit> commits() {
    return timeline == null ? List.of() : timeline.commits();
  }

  synchronized Optional<Node> lastBefore(Instant time) {
    return timeline == null ? Optional.empty() : timeline.lastBefore(time);
  }

  synchronized Optional<Node> release(String version, Instant before) throws IOException {
    Optional<ObjectId> id =
        new VersionTags(git, trees.reader(), settings.versionPattern()).commitOf(version, before);
    return id.isEmpty() ? Optional.empty() : Optional.of(graph.include(id.get()));
  }

  synchronized List<SourceFile> files(Node revision, String fileName, Predicate<String> wanted)
      throws IOException {
    Set<String> paths =
        changedPaths.everNamed(fileName).stream().filter(wanted).collect(Collectors.toSet());
    return trees.existing(revision.tree, paths).stream()
        .map(path -> new SourceFile(settings.name(), revision.commit.id(), path))
        .toList();
  }

  synchronized List<Commit> blame(Node revision, String path) throws IOException {
    Optional<ObjectId> blob = trees.blob(revision.tree, path);
    if (blob.isEmpty()) {
      return List.of();
    }
    return blamer.blame(
        new FileVersion(revision, path, blob.get()),
        setting(ignored, revision, List.of(IgnoredRevisions.PATH), IgnoredRevisions::parse));
  }

  synchronized List<String> owners(Node revision, String path) throws IOException {
    return setting(owners, revision, CodeOwners.PATHS, CodeOwners::new).of(path);
  }

  /** The first of some settings files that the revision has, parsed. */
  private <T> T setting(
      RecentlyUsed<Node, T> known,
      Node revision,
      List<String> paths,
      Function<List<String>, T> parse)
      throws IOException {
    T value = known.get(revision);
    if (value == null) {
      List<String> lines = List.of();
      for (int i = 0; i < paths.size() && lines.isEmpty(); i++) {
        lines = trees.lines(revision.tree, paths.get(i));
      }
      value = parse.apply(lines);
      known.put(revision, value);
    }
    return value;
  }

  @Override
  public synchronized void close() {
    trees.reader().close();
    git.close();
  }
}
