package usher.linear;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Trained weights, one for each slot and class. Immutable. */
public final class LinearModel {
  /** Weights are kept in steps this fine, so that a saved model answers as the fitted one did. */
  private static final double STEP = 1.0 / 1024;

  private final int classes;
  private final short[] weights;

  private LinearModel(int classes, short[] weights) {
    this.classes = classes;
    this.weights = weights;
  }

  static LinearModel rounded(int classes, float[] exact) {
    short[] weights = new short[exact.length];
    for (int i = 0; i < exact.length; i++) {
      weights[i] =
          (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(exact[i] / STEP)));
    }
    return new LinearModel(classes, weights);
  }

  /** Each class's logit. */
  public double[] scores(Features features) {
    double[] scores = new double[classes];
    for (int i = 0; i < features.slots().length; i++) {
      for (int c = 0; c < classes; c++) {
        scores[c] += STEP * weights[features.slots()[i] * classes + c] * features.values()[i];
      }
    }
    return scores;
  }

  /** The probabilities that logits stand for. Strict, so that every platform trains alike. */
  public static double[] softmax(double[] scores) {
    double top = Double.NEGATIVE_INFINITY;
    for (double score : scores) {
      top = Math.max(top, score);
    }
    double[] shares = new double[scores.length];
    double sum = 0;
    for (int c = 0; c < scores.length; c++) {
      shares[c] = StrictMath.exp(scores[c] - top);
      sum += shares[c];
    }
    for (int c = 0; c < scores.length; c++) {
      shares[c] /= sum;
    }
    return shares;
  }

  /** Writes the slots that have a weight. */
  public void write(DataOutput out) throws IOException {
    out.writeByte(classes);
    for (int slot = 0; slot < Features.SLOTS; slot++) {
      if (isUsed(slot)) {
        out.writeInt(slot);
        for (int c = 0; c < classes; c++) {
          out.writeShort(weights[slot * classes + c]);
        }
      }
    }
    out.writeInt(-1);
  }

  public static LinearModel read(DataInput in) throws IOException {
    int classes = in.readByte();
    short[] weights = new short[Features.SLOTS * classes];
    for (int slot = in.readInt(); slot >= 0; slot = in.readInt()) {
      for (int c = 0; c < classes; c++) {
        weights[slot * classes + c] = in.readShort();
      }
    }
    return new LinearModel(classes, weights);
  }

  private boolean isUsed(int slot) {
    for (int c = 0; c < classes; c++) {
      if (weights[slot * classes + c] != 0) {
        return true;
      }
    }
    return false;
  }
}
