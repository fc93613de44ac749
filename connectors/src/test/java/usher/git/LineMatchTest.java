package usher.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.eclipse.jgit.diff.RawText;
import org.junit.jupiter.api.Test;

class LineMatchTest {
  @Property(tries = 500, seed = "1")
  void matchesEqualLinesInOrderAndAsManyAsThereCanBe(
      @ForAll @Chars({'a', 'b', 'c', ' '}) @StringLength(max = 30) String before,
      @ForAll @Chars({'a', 'b', 'c', ' '}) @StringLength(max = 30) String after) {
    int matched = matchedInOrder(before, after);
    // Commonplace lines amid new ones are left unmatched on purpose.
    if (letters(before).equals(letters(after))) {
      assertThat(matched).isEqualTo(longestCommon(before, after));
    }
  }

  @Test
  void settlesForAGoodMatchOfVeryDifferentFiles() {
    Random random = new Random(1);
    String before = new String(random.ints(5000, 'a', 'z').toArray(), 0, 5000);
    String after = new String(random.ints(3000, 'a', 'z').toArray(), 0, 3000);

    assertThat(matchedInOrder(before, after)).isGreaterThan(longestCommon(before, after) * 3 / 4);
  }

  /** Each letter is a line. */
  private static int matchedInOrder(String before, String after) {
    int[] from = LineMatch.of(text(before), text(after), false);
    int previous = -1;
    for (int line = 0; line < from.length; line++) {
      if (from[line] != LineMatch.NEW) {
        assertThat(from[line]).isGreaterThan(previous);
        assertThat(before.charAt(from[line])).isEqualTo(after.charAt(line));
        previous = from[line];
      }
    }
    return (int) Arrays.stream(from).filter(line -> line != LineMatch.NEW).count();
  }

  private static RawText text(String letters) {
    return new RawText(letters.replaceAll(".", "$0\n").getBytes(UTF_8));
  }

  private static Set<Integer> letters(String text) {
    return text.chars().boxed().collect(Collectors.toSet());
  }

  private static int longestCommon(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (char letter : a.toCharArray()) {
      int[] above = row.clone();
      for (int j = 1; j < row.length; j++) {
        row[j] = letter == b.charAt(j - 1) ? above[j - 1] + 1 : Math.max(above[j], row[j - 1]);
      }
    }
    return row[b.length()];
  }
}
