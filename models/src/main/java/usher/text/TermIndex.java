package usher.text;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the texts that share a query's weightiest terms. Texts are numbered in the order added.
 *
 * <p>A search's result depends on that order alone.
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
      for (int i = 0; i < Math.min(view.size(), 2 * TERMS_OF_A_VIEW); i++) {
        IntArrayList texts = postings.computeIfAbsent(view.terms()[i], t -> new IntArrayList(2));
        texts.add(size);
        texts.add(Float.floatToRawIntBits(view.weights()[i]));
      }
    }
    size++;
  }

  /**
   * The numbers of the best matches, in no order.
   *
   * @param favour multiplies a text's score when choosing; at most one, and zero rules it out
   */
  public int[] search(List<View> query, int count, IntToDoubleFunction favour) {
    if (sums.get().length < size) {
      sums.set(new float[size * 2]);
    }
    float[] sum = sums.get();
    int oldest = size;
    for (View view : query) {
      TermVector vector = view.vector();
      for (int i = 0; i < Math.min(vector.size(), TERMS_OF_A_VIEW); i++) {
        IntArrayList texts = postings.get(vector.terms()[i]);
        if (texts != null) {
          oldest = Math.min(oldest, accumulate(texts, view.weight() * vector.weights()[i], sum));
        }
      }
    }
    int[] best = best(sum, oldest, count, favour);
    Arrays.fill(sum, oldest, size, 0);
    return best;
  }

  /** Returns the number of the oldest text that it reached. */
  private static int accumulate(IntArrayList texts, float weight, float[] sum) {
    int[] entries = texts.elements();
    int first = Math.max(0, texts.size() - 2 * NEWEST_OF_A_TERM);
    for (int at = first, end = texts.size(); at < end; at += 2) {
      sum[entries[at]] += weight * Float.intBitsToFloat(entries[at + 1]);
    }
    return entries[first];
  }

  /** Newest first, since those are favoured and soon raise the floor. */
  private int[] best(float[] sum, int oldest, int count, IntToDoubleFunction favour) {
    // Positive floats order as their bits do, so a score and a number fit one long.
    LongHeapPriorityQueue heap = new LongHeapPriorityQueue(count + 1);
    float floor = 0;
    for (int text = size - 1; text >= oldest; text--) {
      if (sum[text] > floor) {
        float score = (float) (sum[text] * favour.applyAsDouble(text));
        if (score > floor) {
          heap.enqueue((long) Float.floatToRawIntBits(score) << Integer.SIZE | text);
          if (heap.size() > count) {
            floor = Float.intBitsToFloat((int) (heap.dequeueLong() >>> Integer.SIZE));
          }
        }
      }
    }
    int[] best = new int[heap.size()];
    Arrays.setAll(best, i -> (int) heap.dequeueLong());
    return best;
  }
}
