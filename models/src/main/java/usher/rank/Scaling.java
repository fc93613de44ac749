package usher.rank;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import usher.network.Tensor;

/** Brings each column to a mean of zero and a spread of about one. */
record Scaling(float[] means, float[] factors) {
  /** A column that is nearly constant is not blown up, and a wild value cannot carry an answer. */
  private static final double LEAST_SPREAD = 0.05;

  private static final float FARTHEST = 8;

  static Scaling of(List<Example> examples) {
    int width = examples.get(0).sheet().width();
    double[] sums = new double[width];
    double[] squares = new double[width];
    long count = 0;
    for (Example example : examples) {
      float[] rows = example.sheet().rows();
      for (int at = 0; at < rows.length; at += width, count++) {
        for (int column = 0; column < width; column++) {
          sums[column] += rows[at + column];
          squares[column] += rows[at + column] * rows[at + column];
        }
      }
    }
    float[] means = new float[width];
    float[] factors = new float[width];
    for (int column = 0; column < width; column++) {
      double mean = sums[column] / count;
      double spread = Math.sqrt(Math.max(0, squares[column] / count - mean * mean));
      means[column] = (float) mean;
      // A column that never varied has taught the network nothing, so it stays switched off.
      factors[column] = spread < 1e-6 ? 0 : (float) (1 / (spread + LEAST_SPREAD));
    }
    return new Scaling(means, factors);
  }

  int width() {
    return means.length;
  }

  /** Writes the sheet's scaled rows into a larger table, from a row on. */
  void copy(Sheet sheet, float[] table, int firstRow) {
    float[] rows = sheet.rows();
    int offset = firstRow * width();
    for (int at = 0; at < rows.length; at += width()) {
      for (int column = 0; column < means.length; column++) {
        float scaled = (rows[at + column] - means[column]) * factors[column];
        table[offset + at + column] = Math.max(-FARTHEST, Math.min(FARTHEST, scaled));
      }
    }
  }

  void write(DataOutput out) throws IOException {
    new Tensor(new long[] {width()}, means).write(out);
    new Tensor(new long[] {width()}, factors).write(out);
  }

  static Scaling read(DataInput in) throws IOException {
    return new Scaling(Tensor.read(in).values(), Tensor.read(in).values());
  }
}
