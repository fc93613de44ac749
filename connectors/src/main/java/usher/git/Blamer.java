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
  /** Lines that begin at {@code start} in a later version, and at {@code from} in an earlier. */
  private record Run(int start, int from, int length) {}

  private record Source(FileVersion version, List<Run> kept) {}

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
    Map<FileVersion, Integer> uses = new HashMap<>();
    steps.forEach(step -> step.sources().forEach(s -> uses.merge(s.version(), 1, Integer::sum)));
    for (Step step : steps) {
      blamed.put(step.version(), apply(step, blamed));
      // A long file's thousands of versions would not fit in memory together.
      for (Source source : step.sources()) {
        if (uses.merge(source.version(), -1, Integer::sum) == 0) {
          blamed.remove(source.version());
        }
      }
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
        sources.add(new Source(source, runs(LineMatch.of(before, after, cosmetic))));
        if (seen.add(source)) {
          texts.put(source, before);
          pending.push(source);
        }
      }
      steps.add(new Step(version, after.size(), sources));
    }
    return steps;
  }

  private static List<Run> runs(int[] from) {
    List<Run> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= from.length; end++) {
      if (from[start] == LineMatch.NEW) {
        start = end;
      } else if (end == from.length || from[end] != from[end - 1] + 1) {
        runs.add(new Run(start, from[start], end - start));
        start = end;
      }
    }
    return runs;
  }

  /** A line belongs to the first parent that has it, or else to the commit itself. */
  private static List<Commit> apply(Step step, Map<FileVersion, List<Commit>> blamed) {
    Commit[] lines = new Commit[step.lines()];
    Arrays.fill(lines, step.version().node().commit);
    for (int i = step.sources().size() - 1; i >= 0; i--) {
      Source source = step.sources().get(i);
      List<Commit> earlier = Objects.requireNonNull(blamed.get(source.version()));
      for (Run run : source.kept()) {
        for (int line = 0; line < run.length(); line++) {
          lines[run.start() + line] = earlier.get(run.from() + line);
        }
      }
    }
    return List.of(lines);
  }
}
