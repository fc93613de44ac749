package usher.crash;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import usher.linear.LinearModel;

/** DapStep's baseline of logistic regression on a trace's file names, fitted by SGD. */
public final class TokenRegression {
  private static final int EPOCHS = 25;
  private static final double RATE = 0.2;
  private static final double ALPHA = 1e-5;

  private final TokenTable table;

  /** By token and class. The first row is the bias. */
  private final double[][] weights;

  public TokenRegression(List<FixedCrash> crashes) {
    table = new TokenTable(crashes);
    weights = new double[table.tokenCount() + 1][table.classCount()];
    List<Integer> order = new ArrayList<>(IntStream.range(0, crashes.size()).boxed().toList());
    Random random = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(order, random);
      for (int crash : order) {
        Int2DoubleMap row = table.rows.get(crash);
        double[] errors = chances(row);
        errors[table.classes[crash]] -= 1;
        add(weights[0], errors, -RATE / (1 + epoch));
        row.forEach((token, value) -> add(weights[token], errors, -RATE * value));
      }
      // The whole epoch's L2 penalty at once, so that a step touches only its own tokens.
      double shrinkage = 1 - Math.pow(1 - RATE * ALPHA, crashes.size());
      Arrays.stream(weights).skip(1).forEach(row -> add(row, row, -shrinkage));
    }
  }

  public Map<String, Double> score(BlamedTrace trace) {
    return table.byFixer(chances(table.row(trace)));
  }

  private double[] chances(Int2DoubleMap row) {
    double[] scores = weights[0].clone();
    row.forEach((token, value) -> add(scores, weights[token], value));
    return LinearModel.softmax(scores);
  }

  private static void add(double[] to, double[] values, double times) {
    Arrays.setAll(to, i -> to[i] + times * values[i]);
  }
}
