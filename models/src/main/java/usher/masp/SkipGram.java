package usher.masp;

import static usher.masp.WordVectors.SIZE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Skip-gram with negative sampling (Mikolov et al., 2013). Each step touches five rows, which plain
 * arrays do many times faster than tensors.
 */
final class SkipGram {
  private static final int WINDOW = 5;
  private static final int NEGATIVES = 3;
  private static final int EPOCHS = 3;
  private static final float FIRST_RATE = 0.06f;
  private static final double COMMON_SHARE = 1e-3;
  private static final int SEED = 1;

  private final float[] vectors;
  private final float[][] asCentre;
  private final float[][] asContext;
  private final float[] change = new float[SIZE];
  private final SplittableRandom random = new SplittableRandom(SEED);

  /** Learns into {@code vectors}, which holds row after row. */
  SkipGram(float[] vectors) {
    this.vectors = vectors;
    asCentre = new float[vectors.length / SIZE][SIZE];
    asContext = new float[asCentre.length][SIZE];
    for (float[] row : asCentre) {
      for (int i = 0; i < SIZE; i++) {
        row[i] = (random.nextFloat() - 0.5f) / SIZE;
      }
    }
  }

  void learn(List<int[]> texts) {
    int[] uses = new int[asCentre.length];
    texts.forEach(text -> Arrays.stream(text).forEach(row -> uses[row]++));
    double common = COMMON_SHARE * Arrays.stream(uses).sum();
    int[] noise = noise(uses);
    long steps = (long) EPOCHS * texts.size();
    for (long step = 0; step < steps; step++) {
      // Drawn at random, as the texts come product by product and year by year.
      int[] text =
          Arrays.stream(texts.get(random.nextInt(texts.size())))
              .filter(
                  row -> random.nextDouble() < Math.sqrt(common / uses[row]) + common / uses[row])
              .toArray();
      float rate = FIRST_RATE * (steps - step) / steps;
      for (int centre = 0; centre < text.length; centre++) {
        int reach = 1 + random.nextInt(WINDOW);
        for (int other = Math.max(0, centre - reach);
            other <= Math.min(text.length - 1, centre + reach);
            other++) {
          if (other != centre) {
            learnPair(asCentre[text[centre]], text[other], noise, rate);
          }
        }
      }
    }
    for (int row = 0; row < asCentre.length; row++) {
      System.arraycopy(asCentre[row], 0, vectors, row * SIZE, SIZE);
    }
  }

  /** Each row as often as its uses to the power of three quarters. */
  private static int[] noise(int[] uses) {
    IntArrayList noise = new IntArrayList();
    for (int row = 0; row < uses.length; row++) {
      for (long left = Math.round(Math.pow(uses[row], 0.75)); left > 0; left--) {
        noise.add(row);
      }
    }
    return noise.toIntArray();
  }

  private void learnPair(float[] centre, int context, int[] noise, float rate) {
    Arrays.fill(change, 0);
    for (int draw = 0; draw <= NEGATIVES; draw++) {
      int row = draw == 0 ? context : noise[random.nextInt(noise.length)];
      float step =
          rate
              * ((row == context ? 1 : 0)
                  - 1 / (1 + (float) Math.exp(-dot(centre, asContext[row]))));
      add(change, step, asContext[row]);
      add(asContext[row], step, centre);
    }
    add(centre, 1, change);
  }

  /** In four sums, since each addition to one sum must wait for the last. */
  private static float dot(float[] left, float[] right) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    for (int i = 0; i < SIZE; i += 4) {
      a += left[i] * right[i];
      b += left[i + 1] * right[i + 1];
      c += left[i + 2] * right[i + 2];
      d += left[i + 3] * right[i + 3];
    }
    return a + b + c + d;
  }

  private static void add(float[] sum, float factor, float[] vector) {
    for (int i = 0; i < SIZE; i++) {
      sum[i] += factor * vector[i];
    }
  }
}
