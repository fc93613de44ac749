package usher.rank;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import usher.network.Tensor;
import usher.network.Torch;

/**
 * Scores each candidate from its row: a few small networks of one hidden layer, laid side by side
 * so that they run as one. A score is added to the candidate's rough log odds.
 *
 * @param weights of the hidden layer, its bias, the output, and the direct path from the inputs
 */
record Network(Scaling scaling, List<Tensor> weights) {
  static final int MEMBERS = 3;
  static final int HIDDEN = 32;
  private static final int LAYERS = 4;

  /** Starts as the rough odds alone, so that a few examples cannot lead it far astray. */
  static NDList untrained(NDManager manager, int width) {
    return new NDList(
        manager.randomNormal(new Shape(width, MEMBERS * HIDDEN)).muli(1 / Math.sqrt(width)),
        manager.zeros(new Shape(MEMBERS * HIDDEN)),
        manager.zeros(new Shape(MEMBERS * HIDDEN, 1)),
        manager.zeros(new Shape(width, MEMBERS)));
  }

  /** From rows of (candidates, width) to scores of (candidates, members). */
  static NDArray forward(NDArray rows, NDList weights) {
    NDArray hidden = Activation.relu(rows.matMul(weights.get(0)).addi(weights.get(1)));
    NDArray ownUnits = rows.getManager().eye(MEMBERS).repeat(0, HIDDEN);
    return hidden.matMul(ownUnits.mul(weights.get(2))).add(rows.matMul(weights.get(3)));
  }

  /** For each sheet, each candidate's log odds against "none of these". */
  List<double[]> logOdds(List<Sheet> sheets) {
    int count = sheets.stream().mapToInt(Sheet::size).sum();
    float[] rows = new float[count * scaling.width()];
    int row = 0;
    for (Sheet sheet : sheets) {
      scaling.copy(sheet, rows, row);
      row += sheet.size();
    }
    float[] scores;
    try (NDManager manager = Torch.newManager()) {
      NDList layers = new NDList(weights.stream().map(layer -> layer.on(manager)).toList());
      NDArray input = manager.create(rows, new Shape(count, scaling.width()));
      scores = forward(input, layers).mean(new int[] {1}).toFloatArray();
    }
    List<double[]> all = new ArrayList<>();
    row = 0;
    for (Sheet sheet : sheets) {
      double[] logOdds = new double[sheet.size()];
      for (int i = 0; i < logOdds.length; i++) {
        logOdds[i] = scores[row++] + sheet.logOdds()[i];
      }
      all.add(logOdds);
    }
    return all;
  }

  void write(DataOutput out) throws IOException {
    scaling.write(out);
    for (Tensor layer : weights) {
      layer.write(out);
    }
  }

  static Network read(DataInput in) throws IOException {
    Scaling scaling = Scaling.read(in);
    List<Tensor> weights = new ArrayList<>();
    for (int i = 0; i < LAYERS; i++) {
      weights.add(Tensor.read(in));
    }
    return new Network(scaling, weights);
  }
}
