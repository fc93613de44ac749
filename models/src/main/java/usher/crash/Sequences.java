package usher.crash;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Embedding;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * Sequences of vectors, laid end to end, and DapStep's two ways to make one vector of each. What a
 * sequence becomes does not depend on the others in its batch.
 */
final class Sequences {
  private static final int[] FILTER_WIDTHS = {3, 4, 5};
  private static final float NEVER = -1e9f;

  private final NDArray rows;
  private final NDManager manager;
  private final int[] lengths;
  private final int[] starts;
  private final int longest;

  /** No length may be 0. */
  Sequences(NDArray rows, int[] lengths) {
    this.rows = rows;
    this.manager = rows.getManager();
    this.lengths = lengths;
    longest = Arrays.stream(lengths).max().orElseThrow();
    starts = new int[lengths.length];
    for (int i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + lengths[i - 1];
    }
  }

  /**
   * The table's rows at the indices, with a gradient. The result belongs to the indices' manager.
   */
  static NDArray lookUp(NDArray indices, NDArray table) {
    return Embedding.embedding(indices, table, SparseFormat.DENSE).singletonOrThrow();
  }

  /**
   * A bidirectional LSTM: its last states, then all its states weighted by their likeness to those.
   * DJL's own would run backwards through the padding, so each direction is an LSTM of its own.
   */
  NDArray recurrent(Layers weights, String name, int units) {
    NDArray ahead = lstm(weights, name + " forward", units, (s, t) -> starts[s] + within(s, t));
    NDArray behind = lstm(weights, name + " backward", units, (s, t) -> starts[s] + mirrored(s, t));
    int[] ends = new int[lengths.length];
    Arrays.setAll(ends, s -> s * longest + lengths[s] - 1);
    NDArray flatBehind = behind.reshape(-1, units);
    NDArray last =
        lookUp(manager.create(ends), ahead.reshape(-1, units))
            .concat(lookUp(manager.create(ends), flatBehind), 1);
    NDArray states =
        ahead.concat(lookUp(grid((s, t) -> s * longest + mirrored(s, t)), flatBehind), 2);
    float[] padding = new float[lengths.length * longest];
    for (int s = 0; s < lengths.length; s++) {
      Arrays.fill(padding, s * longest + lengths[s], (s + 1) * longest, NEVER);
    }
    NDArray attention =
        states
            .mul(last.expandDims(1))
            .sum(new int[] {2})
            .add(manager.create(padding, new Shape(lengths.length, longest)))
            .softmax(1);
    return last.concat(states.mul(attention.expandDims(2)).sum(new int[] {1}), 1);
  }

  /** Filters of three widths, each with ReLU and its maximum over the positions. */
  NDArray convolved(Layers weights, String name, int filters) {
    int count = (int) rows.getShape().get(0);
    NDArray thenZeros = rows.concat(manager.zeros(new Shape(1, rows.getShape().get(1))));
    NDList responses = new NDList();
    for (int width : FILTER_WIDTHS) {
      int[] windows = new int[count * width];
      int next = 0;
      for (int s = 0; s < lengths.length; s++) {
        for (int t = 0; t < lengths[s]; t++) {
          for (int step = t; step < t + width; step++) {
            windows[next++] = step < lengths[s] ? starts[s] + step : count;
          }
        }
      }
      NDArray spans = lookUp(manager.create(windows), thenZeros).reshape(count, -1);
      responses.add(weights.dense(name + " width " + width, spans, filters));
    }
    NDArray byPosition =
        lookUp(grid((s, t) -> starts[s] + within(s, t)), NDArrays.concat(responses, 1));
    return Activation.relu(byPosition.max(new int[] {1}));
  }

  private NDArray lstm(Layers weights, String name, int units, IntBinaryOperator rowAt) {
    NDArray input = lookUp(grid(rowAt), rows);
    NDArray blank = manager.zeros(new Shape(1, lengths.length, units));
    long gates = 4L * units;
    NDList layers =
        new NDList(
            weights.get(name + " input", units, gates, rows.getShape().get(1)),
            weights.get(name + " state", units, gates, units),
            weights.get(name + " input bias", units, gates),
            weights.get(name + " state bias", units, gates));
    boolean training = layers.head().hasGradient();
    return input
        .getNDArrayInternal()
        .lstm(input, new NDList(blank, blank), layers, true, 1, 0, training, false, true)
        .head();
  }

  /** An index for each sequence and step. */
  private NDArray grid(IntBinaryOperator index) {
    int[] indices = new int[lengths.length * longest];
    Arrays.setAll(indices, i -> index.applyAsInt(i / longest, i % longest));
    return manager.create(indices, new Shape(lengths.length, longest));
  }

  /** A short sequence is padded by repeating its end. */
  private int within(int sequence, int step) {
    return Math.min(step, lengths[sequence] - 1);
  }

  private int mirrored(int sequence, int step) {
    return lengths[sequence] - 1 - within(sequence, step);
  }
}
