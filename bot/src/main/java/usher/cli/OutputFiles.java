package usher.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Refuses, before long work begins, files that its results could not or should not go to. */
final class OutputFiles {
  private OutputFiles() {}

  /** Changes nothing: a file that is there keeps its content until there are results. */
  static void check(List<Path> outputs, List<Path> inputs) throws IOException {
    List<Path> taken = new ArrayList<>(inputs);
    for (Path file : outputs) {
      checkWritable(file);
      for (Path other : taken) {
        if (isSame(file, other)) {
          throw new BadInput(
              "%s is named twice, and would be overwritten. Give the results a file of their own."
                  .formatted(file));
        }
      }
      taken.add(file);
    }
  }

  private static void checkWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new BadInput(file + " is a directory. Name a file to write.");
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInput(
          "%s cannot be written: there is no directory %s. Create it first."
              .formatted(file, folder));
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new BadInput(file + " cannot be written by this user. Name another file.");
    }
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return (Files.exists(one) && Files.exists(other))
        ? Files.isSameFile(one, other)
        : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
