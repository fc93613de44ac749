package usher.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.util.FileUtils;

/** Where the demo keeps its data: a directory of the user's, or one that is deleted afterwards. */
public record DemoFolder(Path path, boolean temporary) implements AutoCloseable {
  public static DemoFolder of(Optional<Path> named) throws IOException {
    return named.isPresent()
        ? new DemoFolder(named.get(), false)
        : new DemoFolder(Files.createTempDirectory("usher-demo"), true);
  }

  @Override
  public void close() throws IOException {
    if (temporary) {
      FileUtils.delete(path.toFile(), FileUtils.RECURSIVE | FileUtils.RETRY);
    }
  }
}
