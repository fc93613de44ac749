package usher.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoresTest {
  private static final Guesses GUESSES =
      new Guesses(
          List.of(
              new Guess(0.2, true),
              new Guess(0.9, true),
              new Guess(0.6, false),
              new Guess(0.6, true),
              new Guess(0.1, false)));

  @Test
  void onlyTheFirstTenAnswersCount() {
    List<String> answers = IntStream.rangeClosed(1, 11).mapToObj(String::valueOf).toList();

    assertThat(RankScores.rank(answers, Set.of("7", "3"))).isEqualTo(3);
    assertThat(RankScores.rank(answers, Set.of("10"))).isEqualTo(10);
    assertThat(RankScores.rank(answers, Set.of("11"))).isZero();
  }

  @Test
  void aMissCountsAgainstEveryFigure() {
    RankScores scores = RankScores.of(new int[] {1, 5, 10, 0});

    assertThat(List.of(scores.top1(), scores.top5(), scores.top10(), scores.mrr()))
        .extracting(Estimate::value)
        .containsExactly(0.25, 0.5, 0.75, 1.3 / 4);
  }

  @Test
  void theIntervalIsTheUsualTwoStandardErrors() {
    Estimate top1 = RankScores.of(IntStream.range(0, 400).map(i -> i % 2).toArray()).top1();

    assertThat(top1.low()).isCloseTo(0.451, within(0.01));
    assertThat(top1.high()).isCloseTo(0.549, within(0.01));
  }

  @Test
  void aFewRightAnswersLeaveDoubt() {
    assertThat(Estimate.share(5, 5).low()).isCloseTo(0.566, within(0.001));
    assertThat(Estimate.share(0, 5).high()).isCloseTo(0.434, within(0.001));
  }

  @Test
  void tiedGuessesStandTogether() {
    assertThat(GUESSES.averagePrecision().value())
        .isCloseTo((1 + 2 / 3.0 + 3 / 4.0) / 3, within(1e-12));
    assertThat(GUESSES.auc().value()).isCloseTo(4.5 / 6, within(1e-12));
    assertThat(GUESSES.cuts()).extracting(Guesses.Cut::count).containsExactly(1, 3, 4, 5);
  }

  @Test
  void certaintyFallsInTheLastBin() {
    List<Guesses.Bin> bins =
        new Guesses(List.of(new Guess(1, true), new Guess(0.9, false), new Guess(0, false)))
            .bins(5);

    assertThat(bins).extracting(Guesses.Bin::confidence).containsExactly(0.0, 0.95);
    assertThat(bins).extracting(bin -> bin.right().value()).containsExactly(0.0, 0.5);
  }

  @Test
  void withNothingToMeasureNothingIsRuledOut() {
    Estimate unknown = new Estimate(0, 0, 1);

    assertThat(RankScores.of(new int[0]).mrr()).isEqualTo(unknown);
    assertThat(new Guesses(Collections.nCopies(3, new Guess(0.5, true))).auc()).isEqualTo(unknown);
    assertThat(new Guesses(List.of()).averagePrecision()).isEqualTo(unknown);
  }
}
