package usher.crash;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** DapStep's baseline of a random forest on a trace's file names: 100 trees, grown to purity. */
public final class TokenForest {
  private static final int TREES = 100;

  private sealed interface Tree {}

  private record Leaf(int[] classes) implements Tree {}

  private record Fork(Split split, Tree low, Tree high) implements Tree {}

  /** A higher purity is a lower Gini impurity of the two sides. */
  private record Split(int token, double threshold, double purity) {
    boolean isHigh(Int2DoubleMap row) {
      return row.get(token) > threshold;
    }
  }

  private final TokenTable table;
  private final List<Tree> trees = new ArrayList<>();
  private final Random random = new Random(1);

  public TokenForest(List<FixedCrash> crashes) {
    table = new TokenTable(crashes);
    while (trees.size() < TREES && !crashes.isEmpty()) {
      trees.add(grow(random.ints(crashes.size(), 0, crashes.size()).toArray()));
    }
  }

  public Map<String, Double> score(BlamedTrace trace) {
    Int2DoubleMap row = table.row(trace);
    double[] votes = new double[table.classCount()];
    for (Tree root : trees) {
      Tree tree = root;
      while (tree instanceof Fork fork) {
        tree = fork.split().isHigh(row) ? fork.high() : fork.low();
      }
      int[] classes = ((Leaf) tree).classes();
      Arrays.stream(classes).forEach(fixer -> votes[fixer] += 1.0 / classes.length / TREES);
    }
    return table.byFixer(votes);
  }

  private Tree grow(int[] crashes) {
    int[] classes = Arrays.stream(crashes).map(crash -> table.classes[crash]).toArray();
    Split split = Arrays.stream(classes).allMatch(c -> c == classes[0]) ? null : bestSplit(crashes);
    return split == null
        ? new Leaf(classes)
        : new Fork(split, grow(side(crashes, split, false)), grow(side(crashes, split, true)));
  }

  private int[] side(int[] crashes, Split split, boolean high) {
    return Arrays.stream(crashes).filter(c -> split.isHigh(table.rows.get(c)) == high).toArray();
  }

  /** Among a draw of the tokens, which goes on until one of them divides the crashes. */
  private @Nullable Split bestSplit(int[] crashes) {
    IntSet present = new IntOpenHashSet();
    Arrays.stream(crashes).forEach(crash -> present.addAll(table.rows.get(crash).keySet()));
    int[] tokens = IntArrays.shuffle(present.toIntArray(), random);
    // The usual draw is the root of all the tokens; this is the part of it that would be present.
    double draws = tokens.length / Math.sqrt(table.tokenCount());
    Split best = null;
    for (int i = 0; i < tokens.length && (i < draws || best == null); i++) {
      best = better(best, crashes, tokens[i]);
    }
    return best;
  }

  /** Moves the crashes to the high side one by one, from the highest value down. */
  private @Nullable Split better(@Nullable Split rival, int[] crashes, int token) {
    int[] having = Arrays.stream(crashes).filter(crash -> value(crash, token) > 0).toArray();
    IntArrays.quickSort(having, (a, b) -> Double.compare(value(b, token), value(a, token)));
    int[] low = new int[table.classCount()];
    int[] high = new int[low.length];
    Arrays.stream(crashes).forEach(crash -> low[table.classes[crash]]++);
    double lowSquares = Arrays.stream(low).mapToDouble(count -> (double) count * count).sum();
    double highSquares = 0;
    Split best = rival;
    for (int moved = 1; moved <= having.length && moved < crashes.length; moved++) {
      int fixer = table.classes[having[moved - 1]];
      lowSquares -= 2 * low[fixer]-- - 1;
      highSquares += 2 * high[fixer]++ + 1;
      double below = moved == having.length ? 0 : value(having[moved], token);
      double gap = value(having[moved - 1], token) - below;
      double purity = highSquares / moved + lowSquares / (crashes.length - moved);
      if (gap > 1e-9 && (best == null || purity > best.purity())) {
        best = new Split(token, below + gap / 2, purity);
      }
    }
    return best;
  }

  private double value(int crash, int token) {
    return table.rows.get(crash).get(token);
  }
}
