package usher.rank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import usher.rank.TrackRecord.Trial;

class TrackRecordTest {
  private static List<Trial> trials(double confidence, int right, int wrong) {
    return IntStream.range(0, right + wrong)
        .mapToObj(i -> new Trial(Move.Kind.ASSIGN, confidence, i < right, 1))
        .toList();
  }

  private static TrackRecord recordOf(List<Trial> surer, List<Trial> others) {
    return new TrackRecord(Stream.concat(others.stream(), surer.stream()).toList());
  }

  @Test
  void theThresholdIsTheLowestConfidenceAtWhichThePrecisionHeld() {
    TrackRecord record = recordOf(trials(0.95, 98, 2), trials(0.85, 90, 10));

    assertThat(record.threshold(Move.Kind.ASSIGN, 0.8)).hasValue(0.85);
    assertThat(record.threshold(Move.Kind.ASSIGN, 0.93)).hasValue(0.95);
    assertThat(record.threshold(Move.Kind.ASSIGN, 0.99)).isEmpty();
  }

  @Test
  void aPrecisionMustHoldWithRoomToSpare() {
    assertThat(new TrackRecord(trials(0.99, 5, 0)).threshold(Move.Kind.ASSIGN, 0.8)).isEmpty();
    assertThat(new TrackRecord(trials(0.99, 81, 19)).threshold(Move.Kind.ASSIGN, 0.8)).isEmpty();
  }

  @Test
  void sureMovesDoNotPayForDoubtfulOnes() {
    TrackRecord record = recordOf(trials(0.99, 1000, 0), trials(0.2, 10, 40));

    assertThat(record.threshold(Move.Kind.ASSIGN, 0.8)).hasValue(0.99);
  }

  @Test
  void oneKindOfMoveEarnsNothingForAnother() {
    assertThat(new TrackRecord(trials(0.99, 1000, 0)).threshold(Move.Kind.MOVE, 0.8)).isEmpty();
  }
}
