package usher.rank;

import java.util.List;

/**
 * A question's candidates for one report, as the signals saw them. It no longer needs the memory.
 *
 * @param rows a row of numbers for each candidate
 * @param logOdds each candidate's rough chance: the answer until a network has learned to better it
 */
public record Sheet(List<String> candidates, float[] rows, float[] logOdds, Stakes stakes) {
  public int size() {
    return candidates.size();
  }

  public int width() {
    return candidates.isEmpty() ? 0 : rows.length / candidates.size();
  }
}
