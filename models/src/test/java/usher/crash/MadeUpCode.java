package usher.crash;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import usher.git.Author;
import usher.git.Commit;
import usher.git.Snapshot;
import usher.git.SourceFile;
import usher.trace.Crash;
import usher.trace.Frame;

/** Files whose blame is stated outright. */
final class MadeUpCode implements Snapshot {
  private static final Instant FILED = Instant.parse("2024-01-01T00:00:00Z");

  private final Map<String, List<Commit>> files = new HashMap<>();

  /** Appends lines to a file. */
  MadeUpCode wrote(String person, int lines, String file, int daysAgo) {
    Instant time = FILED.minus(Duration.ofDays(daysAgo));
    Author author = new Author(person.toUpperCase(Locale.ROOT), person);
    Commit commit =
        new Commit("shop", "c" + daysAgo, author, time, time, "", List.of(), false, Map.of());
    files
        .computeIfAbsent(file, unused -> new ArrayList<>())
        .addAll(Collections.nCopies(lines, commit));
    return this;
  }

  /** Each place is a file and a line, such as {@code cart.py:7}. */
  BlamedTrace trace(String... places) {
    List<Frame> frames = new ArrayList<>();
    for (String place : places) {
      String[] parts = place.split(":", -1);
      frames.add(new Frame("run_" + parts[0].charAt(0), parts[0], Integer.valueOf(parts[1])));
    }
    Crash crash = new Crash("python", null, frames, Optional.empty());
    return BlamedTrace.of(crash, FILED, this, Author::address);
  }

  @Override
  public Optional<SourceFile> locate(String path) {
    return Optional.of(path).filter(files::containsKey).map(p -> new SourceFile("shop", "tip", p));
  }

  @Override
  public List<SourceFile> named(String fileName) {
    return locate(fileName).stream().toList();
  }

  @Override
  public List<Commit> blame(SourceFile file) {
    return files.get(file.path());
  }

  @Override
  public List<String> owners(SourceFile file) {
    return List.of();
  }
}
