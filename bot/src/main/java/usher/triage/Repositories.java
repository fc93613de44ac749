package usher.triage;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import usher.config.ProjectConfig;
import usher.config.RepositoryConfig;
import usher.git.Codebase;
import usher.git.GitCodebase;

/**
 * A project's code. It is opened at first use, so that {@code explain} and {@code undo} need none.
 */
final class Repositories implements AutoCloseable {
  private final ProjectConfig config;
  private final Path data;
  private @Nullable Codebase code;

  Repositories(ProjectConfig config, Path data) {
    this.config = config;
    this.data = data;
  }

  /** Absent if the project has no repository. */
  synchronized Optional<Codebase> code() {
    if (code == null && !config.repositories().isEmpty()) {
      code =
          GitCodebase.open(
              config.repositories().stream().map(RepositoryConfig::settings).toList(), data);
    }
    return Optional.ofNullable(code);
  }

  @Override
  public synchronized void close() {
    if (code != null) {
      code.close();
    }
  }
}
