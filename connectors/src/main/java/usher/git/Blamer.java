package usher.git;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.diff.RawText;

/**
 * Works out blame from the nearest earlier version whose blame is cached, so that over a replay
 * each change to a file is compared once.
 *
 * <p>JGit's own blame turns its cache off when commits are ignored, and finds a file's commits
 * quickly only with an index that would have to be written into the repository.
 */
final class Blamer {
  /** An earlier version, and for each line of the later one the line that it has there. */
  private record Source(FileVersion version, int[] from) {}

  private record Step(FileVersion version, int lines, List<Source> sources) {}

  private final Trees trees;
  private final FileHistory history;
  private final BlameCache cache;

  Blamer(Trees trees, FileHistory history, BlameCache cache) {
    this.trees = trees;
    this.history = history;
    this.cache = cache;
  }

  List<Commit> blame(FileVersion file, IgnoredRevisions ignored) throws IOException {
    FileVersion origin = history.origin(file);
    Map<FileVersion, List<Commit>> blamed = new HashMap<>();
    List<Step> steps = stepsBack(origin, ignored, blamed);
    steps.sort(Comparator.comparingInt(step -> step.version().node().number));
    for (Step step : steps) {
      blamed.put(step.version(), apply(step, blamed));
    }
    List<Commit> lines = Objects.requireNonNull(blamed.get(origin));
    if (!steps.isEmpty()) {
      cache.put(origin, ignored, lines);
    }
    return lines;
  }

  /** The changes since the cached versions, whose blames are put into {@code blamed}. */
  private List<Step> stepsBack(
      FileVersion origin, IgnoredRevisions ignored, Map<FileVersion, List<Commit>> blamed)
      throws IOException {
    List<Step> steps = new ArrayList<>();
    Set<FileVersion> seen = new HashSet<>(Set.of(origin));
    Deque<FileVersion> pending = new ArrayDeque<>(seen);
    Map<FileVersion, RawText> texts = new HashMap<>();
    while (!pending.isEmpty()) {
      FileVersion version = pending.pop();
      Optional<List<Commit>> cached = cache.get(version, ignored);
      if (cached.isPresent()) {
        blamed.put(version, cached.get());
        continue;
      }
      RawText after =
          texts.containsKey(version) ? texts.remove(version) : trees.text(version.blob());
      boolean cosmetic = ignored.contains(version.node().commit);
      List<Source> sources = new ArrayList<>();
      for (FileVersion source : history.sources(version)) {
        RawText before = trees.text(source.blob());
        sources.add(new Source(source, LineMatch.of(before, after, cosmetic)));
        if (seen.add(source)) {
          texts.put(source, before);
          pending.push(source);
        }
      }
      steps.add(new Step(version, after.size(), sources));
    }
    return steps;
  }

  /** A line belongs to the first parent that has it, or else to the commit itself. */
  private static List<Commit> apply(Step step, Map<FileVersion, List<Commit>> blamed) {
    Commit[] lines = new Commit[step.lines()];
    Arrays.fill(lines, step.version().node().commit);
    for (int i = step.sources().size() - 1; i >= 0; i--) {
      Source source = step.sources().get(i);
      List<Commit> earlier = Objects.requireNonNull(blamed.get(source.version()));
      for (int line = 0; line < lines.length; line++) {
        if (source.from()[line] != LineMatch.NEW) {
          lines[line] = earlier.get(source.from()[line]);
        }
      }
    }
    return List.of(lines);
  }
}
