package usher.text;

import it.unimi.dsi.fastutil.ints.Int2FloatOpenHashMap;

/** Weighted terms, each at most once, the weightiest first. */
public record TermVector(int[] terms, float[] weights) {
  public static final TermVector EMPTY = new TermVector(new int[0], new float[0]);

  public int size() {
    return terms.length;
  }

  /** This vector in a form that is quick to compare with many others. */
  public Probe probe() {
    // Most look-ups miss, and a miss is cheapest in a nearly empty table.
    return new Probe(new Int2FloatOpenHashMap(terms, weights, 0.1f));
  }

  /** One side of many comparisons. */
  public record Probe(Int2FloatOpenHashMap weights) {
    public float dot(TermVector other) {
      float sum = 0;
      if (!weights.isEmpty()) {
        for (int i = 0; i < other.terms.length; i++) {
          sum += weights.get(other.terms[i]) * other.weights[i];
        }
      }
      return sum;
    }
  }
}
