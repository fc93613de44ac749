package usher.crash;

import java.util.Map;
import java.util.TreeMap;

/** DapStep's 15 numbers for a person and a frame, in the order of its authors' code. */
public final class FrameFeatures {
  public static final int COUNT = 15;
  private static final int WINDOW = 10;

  private FrameFeatures() {}

  /** For each person who has a line in the frame's file. They are measured against each other. */
  public static Map<String, float[]> of(BlamedFrame frame) {
    Map<String, Holding> holdings = frame.holdings();
    int line = frame.line();
    float length = frame.fileLength() + 1f;
    float nearest = Float.MAX_VALUE;
    float mostLines = 0;
    float mostAround = 0;
    float mostCommits = 0;
    float mostNewest = 0;
    for (Holding holding : holdings.values()) {
      nearest = Math.min(nearest, holding.distance(line));
      mostLines = Math.max(mostLines, holding.count());
      mostAround = Math.max(mostAround, holding.around(line, WINDOW));
      mostCommits = Math.max(mostCommits, holding.commits());
      mostNewest = Math.max(mostNewest, holding.newestCount());
    }
    Map<String, float[]> features = new TreeMap<>();
    for (Map.Entry<String, Holding> entry : holdings.entrySet()) {
      Holding holding = entry.getValue();
      float distance = holding.distance(line);
      float around = holding.around(line, WINDOW);
      float recency = (float) Holding.recency(holding.newest());
      float newest = holding.newestCount();
      features.put(
          entry.getKey(),
          new float[] {
            distance == 0 ? 1 : 0,
            distance,
            distance / length,
            distance / (nearest + 1),
            holding.count() / length,
            holding.count() / (mostLines + 1),
            around / (2 * WINDOW + 1),
            around / (mostAround + 1),
            holding.commits(),
            holding.commits() / (mostCommits + 1),
            recency,
            (float) Math.log((double) holding.newest()),
            newest / length * recency,
            newest / (mostNewest + 1) * recency,
            (float) Math.log((double) holding.oldest())
          });
    }
    return features;
  }
}
