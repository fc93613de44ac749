package usher.text;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Locale;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * The stemmed words of a line.
 *
 * @param whole in order
 * @param parts what its identifiers split into: {@code BasketTotal} gives two
 */
public record Words(int[] whole, int[] parts) {
  private static final int LONGEST_WORD = 60;
  private static final int LONGEST_NUMBER = 7;
  private static final ThreadLocal<Stems> STEMS = ThreadLocal.withInitial(Stems::new);

  public static Words of(String line) {
    Stems stems = STEMS.get();
    IntArrayList whole = new IntArrayList();
    IntArrayList parts = new IntArrayList();
    int start = 0;
    while (start < line.length()) {
      int end = endOfWord(line, start);
      if (end > start && !isNoise(line, start, end)) {
        whole.add(stems.term(line, start, end));
        addParts(line, start, end, stems, parts);
      }
      start = Math.max(end, start + 1);
    }
    return new Words(whole.toIntArray(), parts.toIntArray());
  }

  private static int endOfWord(String line, int start) {
    // Scripts without spaces give a word a character; word pairs then do the joining.
    if (isIdeograph(line.charAt(start))) {
      return start + 1;
    }
    int end = start;
    while (end < line.length() && isInWord(line.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isInWord(char c) {
    return (Character.isLetterOrDigit(c) || c == '_') && !isIdeograph(c);
  }

  private static boolean isIdeograph(char c) {
    return c >= '\u2E80' && Character.isIdeographic(c);
  }

  /** Addresses, hashes and encoded data match by accident, if at all. */
  private static boolean isNoise(String line, int start, int end) {
    int length = end - start;
    return length > LONGEST_WORD
        || line.startsWith("0x", start)
        || (length > LONGEST_NUMBER && Character.isDigit(line.charAt(start)));
  }

  private static void addParts(String line, int start, int end, Stems stems, IntArrayList parts) {
    int from = start;
    for (int at = start + 1; at <= end; at++) {
      if (at == end ? from > start : startsPart(line, at, end)) {
        if (at - from > 1) {
          parts.add(stems.term(line, from, at));
        }
        from = at;
      }
    }
  }

  private static boolean startsPart(String line, int at, int end) {
    char before = line.charAt(at - 1);
    char here = line.charAt(at);
    if (Character.isUpperCase(here) && Character.isUpperCase(before)) {
      return at + 1 < end && Character.isLowerCase(line.charAt(at + 1));
    }
    return Character.isUpperCase(here) || here == '_' || before == '_';
  }

  /** Stemming costs more than all the rest, and most words recur. */
  private static final class Stems {
    private static final int SLOTS = 1 << 16;
    private final EnglishStemmer stemmer = new EnglishStemmer();
    private final long[] spellings = new long[SLOTS];
    private final int[] terms = new int[SLOTS];

    int term(String line, int start, int end) {
      long spelling = 0xCBF29CE484222325L;
      for (int i = start; i < end; i++) {
        spelling = (spelling ^ line.charAt(i)) * 0x100000001B3L;
      }
      int slot = Terms.mix(spelling) % SLOTS;
      if (spellings[slot] != spelling) {
        stemmer.setCurrent(line.substring(start, end).toLowerCase(Locale.ROOT));
        stemmer.stem();
        spellings[slot] = spelling;
        terms[slot] = Terms.of(stemmer.getCurrent());
      }
      return terms[slot];
    }
  }
}
