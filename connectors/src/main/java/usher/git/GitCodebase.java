package usher.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A project's git repositories, read with JGit. */
public final class GitCodebase implements Codebase {
  private static final Logger LOG = LoggerFactory.getLogger(GitCodebase.class);
  private static final long CACHE_BYTES = 256L << 20;

  /** Projects that share a repository share its mirror, and must not fetch into it at once. */
  private static final Map<Path, Object> MIRROR_LOCKS = new ConcurrentHashMap<>();

  private final List<RepositorySettings> settings;
  private final Path folder;
  private final CacheFolder cache;
  private final Map<String, GitRepository> opened = new ConcurrentHashMap<>();
  private final Map<String, String> problems = new ConcurrentHashMap<>();
  private volatile List<Commit> commits = List.of();

  private GitCodebase(List<RepositorySettings> settings, Path dataFolder) {
    this.settings = List.copyOf(settings);
    this.folder = dataFolder.toAbsolutePath().normalize().resolve("git");
    this.cache = new CacheFolder(folder.resolve("cache"), CACHE_BYTES);
  }

  /**
   * Reads what is on this machine, and connects to nothing. See {@link #problems} for what failed.
   *
   * @param dataFolder mirrors and the cache go into its folder {@code git}
   */
  public static Codebase open(List<RepositorySettings> repositories, Path dataFolder) {
    JGitSetup.install();
    GitCodebase codebase = new GitCodebase(repositories, dataFolder);
    codebase.readAll();
    return codebase;
  }

  @Override
  public List<Commit> commits() {
    return commits;
  }

  @Override
  public Snapshot at(Instant filed, String version) {
    return new GitSnapshot(inOrder(opened), filed, version);
  }

  @Override
  public synchronized void fetch() {
    Map<String, String> failed = new ConcurrentHashMap<>();
    for (RepositorySettings repository : settings) {
      if (repository.isRemote()) {
        try {
          Path mirror = folderOf(repository);
          synchronized (MIRROR_LOCKS.computeIfAbsent(mirror, unused -> new Object())) {
            new Mirror(repository, mirror).fetch();
          }
        } catch (IOException | RuntimeException e) {
          failed.put(repository.name(), problem(repository, "fetched", e, "URL and credentials"));
        }
      }
    }
    readAll();
    problems.putAll(failed);
    problems().forEach(LOG::warn);
  }

  @Override
  public List<String> problems() {
    return inOrder(problems);
  }

  @Override
  public void close() {
    opened.values().forEach(GitRepository::close);
  }

  private void readAll() {
    boolean changed = false;
    for (RepositorySettings repository : settings) {
      try {
        changed |= opened(repository).refresh();
        problems.remove(repository.name());
      } catch (IOException | RuntimeException e) {
        problems.put(repository.name(), problem(repository, "read", e, "location and revision"));
      }
    }
    if (changed) {
      commits =
          inOrder(opened).stream()
              .flatMap(repository -> repository.commits().stream())
              .sorted(Comparator.comparing(Commit::committed))
              .toList();
    }
  }

  private GitRepository opened(RepositorySettings repository) throws IOException {
    GitRepository git = opened.get(repository.name());
    if (git == null) {
      if (repository.isRemote() && !Files.exists(folderOf(repository))) {
        throw new IOException("it has not been fetched yet");
      }
      git = new GitRepository(repository, folderOf(repository), cache);
      opened.put(repository.name(), git);
    }
    return git;
  }

  private Path folderOf(RepositorySettings repository) {
    if (!repository.isRemote()) {
      return Path.of(repository.location());
    }
    String withoutSecrets = repository.location().replaceFirst("//[^/]*@", "//");
    return folder.resolve("mirrors").resolve(CacheFolder.nameFor(withoutSecrets) + ".git");
  }

  private <T> List<T> inOrder(Map<String, T> byName) {
    return settings.stream().map(s -> byName.get(s.name())).filter(Objects::nonNull).toList();
  }

  private static String problem(
      RepositorySettings repository, String action, Exception cause, String remedy) {
    return "The repository %s cannot be %s: %s. Check its %s."
        .formatted(repository.name(), action, cause.getMessage(), remedy);
  }
}
