package usher.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PassageTest {
  @Test
  void anAccentReadsTheSameHoweverItIsEncoded() {
    Passage composed = Passage.of("Caf\u00e9 crashes", "cr\u00e8me");
    Passage decomposed = Passage.of("Cafe\u0301 crashes", "cre\u0300me");

    assertThat(decomposed).usingRecursiveComparison().isEqualTo(composed);
  }

  @Test
  void anIdentifierAlsoGivesItsParts() {
    Words identifier = Words.of("HTTPBasketTotals");

    assertThat(identifier.whole()).hasSize(1);
    assertThat(identifier.parts()).containsExactly(Words.of("http basket total").whole());
  }
}
