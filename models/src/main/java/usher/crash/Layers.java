package usher.crash;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Map;
import java.util.TreeMap;
import usher.network.Tensor;

/** A network's weights by name. One that is asked for and absent starts out random, and trains. */
final class Layers {
  private final NDManager owner;
  private final Map<String, NDArray> arrays = new TreeMap<>();

  Layers(NDManager owner, Map<String, Tensor> saved) {
    this.owner = owner;
    saved.forEach((name, tensor) -> arrays.put(name, tensor.on(owner)));
  }

  /**
   * The weights of that name.
   *
   * @param inputs how many values are summed through them, which sets their starting size
   */
  NDArray get(String name, long inputs, long... shape) {
    return arrays.computeIfAbsent(
        name,
        unused -> {
          float bound = (float) (1 / Math.sqrt((double) inputs));
          NDArray array = owner.randomUniform(-bound, bound, new Shape(shape));
          array.setRequiresGradient(true);
          return array;
        });
  }

  /** A dense layer over rows, without its activation. */
  NDArray dense(String name, NDArray rows, int outputs) {
    long inputs = rows.getShape().get(1);
    return rows.matMul(get(name, inputs, inputs, outputs))
        .add(get(name + " bias", inputs, outputs));
  }

  Map<String, NDArray> all() {
    return arrays;
  }

  Map<String, Tensor> save() {
    Map<String, Tensor> saved = new TreeMap<>();
    arrays.forEach((name, array) -> saved.put(name, Tensor.of(array)));
    return saved;
  }
}
