package usher.crash;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Fixed crashes as the classifying baselines see them: TF-IDF of file names, and a class each. */
final class TokenTable {
  final List<Int2DoubleMap> rows;
  final int[] classes;
  private final List<String> fixers;
  private final Rarity rarity = new Rarity();
  private final Map<String, Integer> numbers;

  TokenTable(List<FixedCrash> crashes) {
    crashes.forEach(crash -> rarity.learn(crash.trace()));
    numbers = rarity.fileNumbers(1);
    fixers = crashes.stream().map(FixedCrash::fixer).distinct().toList();
    rows = crashes.stream().map(crash -> row(crash.trace())).toList();
    classes = crashes.stream().map(FixedCrash::fixer).mapToInt(fixers::indexOf).toArray();
  }

  /** Of length 1, without the tokens that no fixed crash had. */
  Int2DoubleMap row(BlamedTrace trace) {
    Int2DoubleMap row = new Int2DoubleOpenHashMap();
    for (BlamedFrame frame : trace.frames()) {
      String token = Rarity.Aspect.FILE.of(frame);
      Integer number = numbers.get(token);
      if (number != null) {
        row.mergeDouble(number.intValue(), rarity.of(token), Double::sum);
      }
    }
    double length = Math.sqrt(row.values().doubleStream().map(value -> value * value).sum());
    row.int2DoubleEntrySet().forEach(entry -> entry.setValue(entry.getDoubleValue() / length));
    return row;
  }

  /** Tokens are numbered from 1 to this. */
  int tokenCount() {
    return numbers.size();
  }

  int classCount() {
    return fixers.size();
  }

  /** Names the classes that have any chance. */
  Map<String, Double> byFixer(double[] chances) {
    Map<String, Double> named = new TreeMap<>();
    for (int i = 0; i < chances.length; i++) {
      if (chances[i] > 0) {
        named.put(fixers.get(i), chances[i]);
      }
    }
    return named;
  }
}
