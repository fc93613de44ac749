package usher.crash;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A trace and its developers, as the numbers that DapStep reads.
 *
 * @param tokens one for each frame
 */
record Lineup(int[] tokens, List<Developer> developers) {
  // The paper sets no such limits. With them a fit takes seconds.
  private static final int TRACE_FRAMES = 50;
  private static final int OWN_FRAMES = 20;
  private static final int OWN_LINES = 12;

  /** A person, and their own trace: the frames in whose file they have a line. */
  record Developer(String person, List<OwnFrame> frames, float[] traceFeatures) {}

  /** Its blame is the 15 features, or for the learned encoder two numbers for each line. */
  record OwnFrame(int token, float[] blame) {}

  static Lineup of(
      BlamedTrace trace, Variant variant, Rarity rarity, ToIntFunction<BlamedFrame> token) {
    Map<String, List<OwnFrame>> ownTraces = new HashMap<>();
    for (BlamedFrame frame : trace.frames()) {
      (variant.learnsBlame ? ownLines(frame) : FrameFeatures.of(frame))
          .forEach(
              (person, blame) -> {
                List<OwnFrame> own = ownTraces.computeIfAbsent(person, unused -> new ArrayList<>());
                if (own.size() < OWN_FRAMES) {
                  own.add(new OwnFrame(token.applyAsInt(frame), blame));
                }
              });
    }
    TraceFeatures features = new TraceFeatures(trace, rarity);
    return new Lineup(
        trace.top(TRACE_FRAMES).stream().mapToInt(token).toArray(),
        ownTraces.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(own -> new Developer(own.getKey(), own.getValue(), features.of(own.getKey())))
            .toList());
  }

  /** Each person's lines nearest the error line, oldest first, as distance and log of age. */
  private static Map<String, float[]> ownLines(BlamedFrame frame) {
    float furthest = Math.max(1, Math.max(frame.line() - 1, frame.fileLength() - frame.line()));
    Map<String, float[]> byPerson = new HashMap<>();
    frame
        .holdings()
        .forEach(
            (person, holding) -> {
              int nearest = holding.nearest(frame.line());
              ToIntFunction<Integer> distance = i -> Math.abs(holding.lines()[i] - frame.line());
              List<Integer> chosen =
                  IntStream.range(
                          Math.max(0, nearest - OWN_LINES),
                          Math.min(holding.count(), nearest + OWN_LINES))
                      .boxed()
                      .sorted(Comparator.comparingInt(distance))
                      .limit(OWN_LINES)
                      .sorted(Comparator.comparingLong(i -> -holding.ages()[i]))
                      .toList();
              float[] steps = new float[2 * chosen.size()];
              for (int i = 0; i < chosen.size(); i++) {
                long age = holding.ages()[chosen.get(i)];
                steps[2 * i] = distance.applyAsInt(chosen.get(i)) / furthest;
                steps[2 * i + 1] = (float) Math.log(age / Holding.YEAR_MILLIS);
              }
              byPerson.put(person, steps);
            });
    return byPerson;
  }
}
