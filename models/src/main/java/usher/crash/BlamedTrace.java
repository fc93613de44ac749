package usher.crash;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import usher.advice.Evidence;
import usher.git.Author;
import usher.git.Snapshot;
import usher.git.SourceFile;
import usher.trace.Crash;
import usher.trace.Frame;

/**
 * A report's frames with the blame of their files. It no longer needs the repository.
 *
 * @param frames innermost first; those that name no file are left out
 */
public record BlamedTrace(List<BlamedFrame> frames) {
  /** Further out, frames say little, and each can cost a blame. */
  private static final int MOST_FRAMES = 150;

  private static final int HEURISTIC_FRAMES = 20;

  /**
   * Blames each frame that lies in the project.
   *
   * @param code as it stood for the report
   * @param person names an author, as known when the report was filed
   */
  public static BlamedTrace of(
      Crash crash, Instant filed, Snapshot code, Function<Author, String> person) {
    Map<String, Optional<SourceFile>> sources = new HashMap<>();
    Map<SourceFile, BlamedFile> files = new HashMap<>();
    List<BlamedFrame> frames = new ArrayList<>();
    for (int i = 0; i < crash.frames().size() && frames.size() < MOST_FRAMES; i++) {
      Frame frame = crash.frames().get(i);
      Optional<String> path = frame.sourcePath();
      if (path.isPresent()) {
        int line = Objects.requireNonNullElse(frame.line(), 0);
        Optional<SourceFile> source = sources.computeIfAbsent(path.get(), code::locate);
        Optional<BlamedFile> blame =
            source
                .filter(file -> line > 0)
                .map(
                    file ->
                        files.computeIfAbsent(
                            file, f -> BlamedFile.of(f, code.blame(f), filed, person)))
                .filter(file -> line <= file.lines().size());
        String function = Objects.requireNonNullElse(frame.function(), "");
        frames.add(new BlamedFrame(function, path.get(), line, source, blame));
      }
    }
    return new BlamedTrace(List.copyOf(frames));
  }

  /** The same trace, in which only these people hold lines. */
  public BlamedTrace among(Predicate<String> isCandidate) {
    return new BlamedTrace(frames.stream().map(frame -> frame.among(isCandidate)).toList());
  }

  /** Everyone who has a line in a frame's file. */
  public Set<String> people() {
    Set<String> people = new TreeSet<>();
    frames.forEach(frame -> people.addAll(frame.holdings().keySet()));
    return people;
  }

  /**
   * DapStep's blame heuristic: each top frame votes for its line's author, a newer line for more.
   */
  public Map<String, Double> heuristic() {
    Map<String, Double> votes = new TreeMap<>();
    for (BlamedFrame frame : top(HEURISTIC_FRAMES)) {
      frame
          .holdings()
          .forEach(
              (person, holding) -> {
                if (holding.has(frame.line())) {
                  long age = holding.ages()[holding.nearest(frame.line())];
                  votes.merge(person, Holding.recency(age), Double::sum);
                }
              });
    }
    return votes;
  }

  /** The person's strongest tie to the trace, in words; empty if it is too slight to mention. */
  public Optional<Evidence> evidence(String person) {
    return Tie.strongest(this, person).map(Tie::evidence);
  }

  List<BlamedFrame> top(int count) {
    return frames.subList(0, Math.min(count, frames.size()));
  }
}
