package usher.text;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the texts that share a query's weightiest terms. Texts are numbered in the order added.
 *
 * <p>A search's result depends on that order alone, and its cost does not grow with the index.
 */
public final class TermIndex {
  private static final int TERMS_OF_A_VIEW = 32;
  private static final int NEWEST_OF_A_TERM = 1500;

  /** For each term: a text's number, the bits of its weight, the next text's number, and so on. */
  private final Int2ObjectOpenHashMap<IntArrayList> postings = new Int2ObjectOpenHashMap<>();

  private final ThreadLocal<float[]> sums = ThreadLocal.withInitial(() -> new float[0]);
  private int size;

  /** A vector to search by, and how much it counts beside the others. */
  public record View(TermVector vector, float weight) {}

  public void add(List<TermVector> views) {
    for (TermVector view : views) {
      for (int i = 0; i < view.size(); i++) {
        IntArrayList texts = postings.computeIfAbsent(view.terms()[i], t -> new IntArrayList(2));
        texts.add(size);
        texts.add(Float.floatToRawIntBits(view.weights()[i]));
      }
    }
    size++;
  }

  /** A text that was found, with the sum of its shared terms' weights. */
  public record Match(int text, float score) {}

  /**
   * The best matches, in no order.
   *
   * @param favour multiplies a text's score when choosing; at most one, and zero rules it out
   */
  public List<Match> search(List<View> query, int count, IntToDoubleFunction favour) {
    if (sums.get().length < size) {
      sums.set(new float[size * 2]);
    }
    float[] sum = sums.get();
    IntArrayList touched = new IntArrayList();
    for (View view : query) {
      TermVector vector = view.vector();
      for (int i : weightiest(vector)) {
        IntArrayList texts = postings.get(vector.terms()[i]);
        if (texts != null) {
          accumulate(texts, view.weight() * vector.weights()[i], sum, touched);
        }
      }
    }
    List<Match> best = best(touched, sum, count, favour);
    touched.forEach(text -> sum[text] = 0);
    return best;
  }

  private static int[] weightiest(TermVector vector) {
    int[] order = new int[vector.size()];
    Arrays.setAll(order, i -> i);
    if (order.length <= TERMS_OF_A_VIEW) {
      return order;
    }
    IntArrays.mergeSort(order, (a, b) -> Float.compare(vector.weights()[b], vector.weights()[a]));
    return Arrays.copyOf(order, TERMS_OF_A_VIEW);
  }

  private static void accumulate(
      IntArrayList texts, float weight, float[] sum, IntArrayList touched) {
    int[] entries = texts.elements();
    for (int at = Math.max(0, texts.size() - 2 * NEWEST_OF_A_TERM); at < texts.size(); at += 2) {
      int text = entries[at];
      if (sum[text] == 0) {
        touched.add(text);
      }
      sum[text] += weight * Float.intBitsToFloat(entries[at + 1]);
    }
  }

  private static List<Match> best(
      IntArrayList touched, float[] sum, int count, IntToDoubleFunction favour) {
    // Positive floats order as their bits do, so a score and a number fit one long.
    LongHeapPriorityQueue heap = new LongHeapPriorityQueue(count + 1);
    float floor = 0;
    for (int i = 0; i < touched.size(); i++) {
      int text = touched.getInt(i);
      float score = sum[text] > floor ? (float) (sum[text] * favour.applyAsDouble(text)) : 0;
      if (score > floor) {
        heap.enqueue((long) Float.floatToRawIntBits(score) << Integer.SIZE | text);
        if (heap.size() > count) {
          floor = Float.intBitsToFloat((int) (heap.dequeueLong() >>> Integer.SIZE));
        }
      }
    }
    List<Match> best = new ArrayList<>();
    while (!heap.isEmpty()) {
      int text = (int) heap.dequeueLong();
      best.add(new Match(text, sum[text]));
    }
    return best;
  }
}
