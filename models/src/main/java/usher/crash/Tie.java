package usher.crash;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import usher.advice.Evidence;
import usher.git.Commit;

/**
 * What ties a person to one frame.
 *
 * @param depth how many of the project's own frames lie above it
 */
record Tie(BlamedFrame frame, BlamedFile file, Holding holding, int depth) {
  private static final int NEAR_LINES = 10;
  private static final double LARGE_SHARE = 0.25;

  /** Deeper frames are those of every crash: the event loop, the dispatcher. */
  private static final int DEEPEST = 10;

  static Optional<Tie> strongest(BlamedTrace trace, String person) {
    List<Tie> ties = new ArrayList<>();
    int depth = 0;
    for (BlamedFrame frame : trace.frames()) {
      Holding holding = frame.holdings().get(person);
      if (holding != null && depth < DEEPEST) {
        ties.add(new Tie(frame, frame.blame().orElseThrow(), holding, depth));
      }
      depth += frame.source().isPresent() ? 1 : 0;
    }
    return ties.stream().filter(tie -> tie.strength() > 0).max(Comparator.comparing(Tie::strength));
  }

  Evidence evidence() {
    int index = holding.nearest(frame.line());
    int line = holding.lines()[index];
    Commit commit = file.lines().get(line - 1);
    String place = frame.fileName() + ":" + frame.line();
    String where = frame.function().isEmpty() ? place : place + " (" + frame.function() + ")";
    String what =
        line == frame.line()
            ? "wrote the line of the frame " + where
            : distance() <= NEAR_LINES
                ? "wrote line %d, near the frame %s".formatted(line, where)
                : "wrote %d of the %d lines in the file of the frame %s, among them line %d"
                    .formatted(holding.count(), frame.fileLength(), where, line);
    String words =
        "%s: commit %s by %s, %s before the report"
            .formatted(what, commit.shortId(), commit.author().name(), age(holding.ages()[index]));
    return new Evidence(words, List.of(), commit.repository());
  }

  private double strength() {
    double share = holding.count() / (double) frame.fileLength();
    double closeness =
        distance() == 0 ? 1 : distance() <= NEAR_LINES ? 0.4 : share >= LARGE_SHARE ? share / 3 : 0;
    return closeness / (1 + depth / 2.0);
  }

  private int distance() {
    return holding.distance(frame.line());
  }

  private static String age(long millis) {
    long days = Duration.ofMillis(millis).toDays();
    if (days < 2) {
      return days == 0 ? "less than a day" : "a day";
    }
    return days < 61 ? days + " days" : days < 730 ? days / 30 + " months" : days / 365 + " years";
  }
}
