package usher.masp;

import static usher.masp.WordVectors.SIZE;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import usher.network.Optimizers;
import usher.network.Tensor;

/** One training of the network, which also tunes the word vectors that it is given. */
final class Fitting {
  private static final int EPOCHS = 2;

  /** A small history is gone through more often, or the network would hardly move. */
  private static final int FEWEST_STEPS = 150;

  private static final float RATE = 0.002f;
  private static final float VECTOR_RATE = 5;

  private final NDManager manager;
  private final Branches network;
  private final WordVectors vectors;
  private final IntPredicate isSevere;
  private final Optimizer adam;

  /** Falls from 1 to 0, so that the last few batches do not decide the balance of the classes. */
  private float pace = 1;

  Fitting(NDManager manager, WordVectors vectors, IntPredicate isSevere) {
    this.manager = manager;
    this.vectors = vectors;
    this.isSevere = isSevere;
    network = Branches.fresh(manager);
    adam = Optimizers.adamW(update -> RATE * pace, 0, manager);
  }

  List<Tensor> run(List<Batch.Entry> entries, Random random) {
    int perEpoch = Batch.of(entries).size();
    int steps = entries.isEmpty() ? 0 : Math.max(FEWEST_STEPS, EPOCHS * perEpoch);
    List<Batch> batches = List.of();
    for (int step = 0; step < steps; step++) {
      if (step % perEpoch == 0) {
        batches = Batch.shuffled(entries, random);
      }
      pace = 1 - (float) step / steps;
      learn(batches.get(step % perEpoch));
    }
    return network.parameters().stream().map(Tensor::of).toList();
  }

  private void learn(Batch batch) {
    try (NDManager scratch = manager.newSubManager()) {
      NDArray words = batch.words(scratch, vectors);
      words.setRequiresGradient(true);
      try (GradientCollector collector = scratch.getEngine().newGradientCollector()) {
        NDArray logShares = network.logits(words, batch.numbers(scratch)).logSoftmax(1);
        collector.backward(logShares.mul(scratch.create(labels(batch))).sum().div(-Batch.REPORTS));
      }
      for (int i = 0; i < Branches.PARAMETERS; i++) {
        NDArray parameter = network.parameters().get(i);
        try (NDArray gradient = parameter.getGradient()) {
          adam.update(String.valueOf(i), parameter, gradient);
        }
      }
      tune(batch.rows(), words.getGradient().toFloatArray());
    }
  }

  /** Only the rows that the batch used: an optimiser would go through them all. */
  private void tune(int[] rows, float[] gradient) {
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < SIZE; j++) {
        vectors.values[rows[i] * SIZE + j] -= VECTOR_RATE * pace * gradient[i * SIZE + j];
      }
    }
  }

  private float[][] labels(Batch batch) {
    return batch.entries().stream()
        .map(entry -> isSevere.test(entry.place()) ? new float[] {0, 1} : new float[] {1, 0})
        .toArray(float[][]::new);
  }
}
