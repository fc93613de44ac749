package usher.crash;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import usher.crash.Rarity.Aspect;

/** DapStep's 24 numbers for a person and a whole trace, in the order of its authors' code. */
public final class TraceFeatures {
  public static final int COUNT = 24;
  private static final int TOP_FRAMES = 25;

  private final BlamedTrace trace;
  private final Span whole;
  private final Span top;
  private final double earliest;

  /** People are measured against the best of the trace's people. */
  public TraceFeatures(BlamedTrace trace, Rarity rarity) {
    this.trace = trace;
    whole = new Span(trace.frames(), rarity);
    top = new Span(trace.top(TOP_FRAMES), rarity);
    earliest =
        trace.people().stream().mapToInt(this::firstFrame).min().orElse(trace.frames().size());
  }

  /** For anyone, even a person with no line in the trace's files. */
  public float[] of(String person) {
    double first = firstFrame(person);
    float[] features = new float[COUNT];
    int next = 0;
    for (double[] group :
        List.of(
            new double[] {
              first, first / (whole.size + 1), first / (whole.blamed + 1), first / (earliest + 1)
            },
            whole.errorLines(person),
            top.errorLines(person),
            whole.files(person),
            top.files(person),
            whole.lines(person),
            top.lines(person),
            whole.rarestFiles(person),
            top.rarestFiles(person))) {
      for (double value : group) {
        features[next++] = (float) value;
      }
    }
    return features;
  }

  private int firstFrame(String person) {
    List<BlamedFrame> frames = trace.frames();
    for (int i = 0; i < frames.size(); i++) {
      if (frames.get(i).holdings().containsKey(person)) {
        return i + 1;
      }
    }
    return frames.size();
  }

  /** What one person holds in some frames. A file that is in several frames counts for each. */
  private record Stake(int errorLines, int files, int lines) {
    static final Stake NONE = new Stake(0, 0, 0);

    Stake plus(Stake other) {
      return new Stake(errorLines + other.errorLines, files + other.files, lines + other.lines);
    }
  }

  /** The features that are worked out twice: over the whole trace, and over its top. */
  private static final class Span {
    final double size;
    final double blamed;
    private final double allLines;
    private final Map<String, Stake> stakes = new TreeMap<>();
    private final List<Optional<BlamedFrame>> rarest;

    Span(List<BlamedFrame> frames, Rarity rarity) {
      size = frames.size();
      blamed = (double) frames.stream().filter(frame -> frame.blame().isPresent()).count();
      allLines = frames.stream().mapToDouble(BlamedFrame::fileLength).sum();
      for (BlamedFrame frame : frames) {
        frame
            .holdings()
            .forEach(
                (person, holding) -> {
                  Stake stake = new Stake(holding.has(frame.line()) ? 1 : 0, 1, holding.count());
                  stakes.merge(person, stake, Stake::plus);
                });
      }
      rarest = Arrays.stream(Aspect.values()).map(by -> rarity.rarest(frames, by)).toList();
    }

    double[] errorLines(String person) {
      return shares(person, Stake::errorLines, size, best(Stake::errorLines));
    }

    double[] files(String person) {
      return shares(person, Stake::files, size, blamed, best(Stake::files));
    }

    double[] lines(String person) {
      return shares(person, Stake::lines, allLines, best(Stake::lines));
    }

    double[] rarestFiles(String person) {
      return rarest.stream()
          .mapToDouble(frame -> frame.map(rare -> shareOfFile(rare, person)).orElse(0.0))
          .toArray();
    }

    private static double shareOfFile(BlamedFrame frame, String person) {
      Holding holding = frame.holdings().get(person);
      return holding == null ? 0 : holding.count() / (frame.fileLength() + 1.0);
    }

    private double[] shares(String person, ToDoubleFunction<Stake> part, double... wholes) {
      double own = part.applyAsDouble(stakes.getOrDefault(person, Stake.NONE));
      return Arrays.stream(wholes).map(whole -> own / (whole + 1)).toArray();
    }

    private double best(ToDoubleFunction<Stake> part) {
      return stakes.values().stream().mapToDouble(part).max().orElse(0);
    }
  }
}
