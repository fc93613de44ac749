package usher.crash;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.List;
import usher.network.Tensor;

/**
 * Brings features as different as a share and a distance in lines to one scale.
 *
 * @param moments each column's mean, then each column's standard deviation
 */
record Spread(Tensor moments) {
  private static final float FURTHEST = 5;

  /** Each array holds one or more rows of that width. */
  static Spread of(List<float[]> arrays, int width) {
    double[] sums = new double[width];
    double[] squares = new double[width];
    double rows = Math.max(1, arrays.stream().mapToInt(array -> array.length / width).sum());
    for (float[] array : arrays) {
      for (int i = 0; i < array.length; i++) {
        sums[i % width] += array[i];
        squares[i % width] += (double) array[i] * array[i];
      }
    }
    float[] moments = new float[2 * width];
    for (int i = 0; i < width; i++) {
      double mean = sums[i] / rows;
      moments[i] = (float) mean;
      moments[width + i] = (float) Math.sqrt(Math.max(1e-6, squares[i] / rows - mean * mean));
    }
    return new Spread(new Tensor(new long[] {2, width}, moments));
  }

  /** The arrays' rows as one matrix of standard scores. */
  NDArray rows(NDManager manager, List<float[]> arrays) {
    int width = (int) moments.shape()[1];
    float[] scores = new float[arrays.stream().mapToInt(array -> array.length).sum()];
    int next = 0;
    for (float[] array : arrays) {
      for (int i = 0; i < array.length; i++) {
        float score =
            (array[i] - moments.values()[i % width]) / moments.values()[width + i % width];
        scores[next++] = Math.max(-FURTHEST, Math.min(FURTHEST, score));
      }
    }
    return manager.create(scores, new Shape(scores.length / width, width));
  }
}
