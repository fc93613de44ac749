package usher.masp;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import java.util.ArrayList;
import java.util.List;

/**
 * MASP's network: one branch over the word vectors and one over the numbers, then two dense layers.
 *
 * @param parameters each layer's weights, then its biases
 */
record Branches(List<NDArray> parameters) {
  private static final int FILTERS = 128;
  private static final int HIDDEN = 128;
  private static final int[] POSITIONS = {0};

  /** Each layer's outputs by its inputs. */
  private static final List<Shape> LAYERS =
      List.of(
          new Shape(FILTERS, WordVectors.SIZE),
          new Shape(FILTERS, 1),
          new Shape(HIDDEN, 2L * FILTERS),
          new Shape(2, HIDDEN));

  static final int PARAMETERS = 2 * LAYERS.size();

  /** Untrained, with Glorot's uniform weights. */
  static Branches fresh(NDManager manager) {
    List<NDArray> parameters = new ArrayList<>();
    for (Shape layer : LAYERS) {
      float limit = (float) Math.sqrt(6.0 / (layer.get(0) + layer.get(1)));
      parameters.add(manager.randomUniform(-limit, limit, layer));
      parameters.add(manager.zeros(new Shape(layer.get(0))));
    }
    parameters.forEach(parameter -> parameter.setRequiresGradient(true));
    return new Branches(parameters);
  }

  /** For each report, the logits of mild and of severe. */
  NDArray logits(NDArray words, NDArray numbers) {
    NDArray joined = branch(0, words).concat(branch(1, numbers), 1);
    return layer(3, Activation.relu(layer(2, joined)));
  }

  /**
   * A convolution of width 1 is the same dense layer at each position, and tanh keeps order, so it
   * can follow the maximum.
   */
  private NDArray branch(int index, NDArray sequence) {
    return layer(index, sequence).max(POSITIONS).tanh();
  }

  private NDArray layer(int index, NDArray input) {
    return Linear.linear(input, parameters.get(2 * index), parameters.get(2 * index + 1))
        .singletonOrThrow();
  }
}
