package usher.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartTest {
  private static List<String> labels(Axis axis) {
    return axis.ticks().stream().map(Axis.Tick::label).toList();
  }

  @ParameterizedTest
  @CsvSource({"0, 0% 1%", "0.03, 0% 1% 2% 3%", "0.12, 0% 5% 10% 15%", "0.6, 0% 20% 40% 60%"})
  void anAxisOfSharesEndsOnARoundOne(double highest, String expected) {
    assertThat(labels(Axis.ofShares("", highest))).containsExactly(expected.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "2026-01-08T00:00:00Z, 6 Jan|7 Jan|8 Jan",
    "2026-12-31T00:00:00Z, Apr 2026|Jul 2026|Oct 2026",
    "2032-06-01T00:00:00Z, 2028|2030|2032"
  })
  void anAxisOfTimesMarksAFewRoundDatesWithinIt(Instant to, String expected) {
    Axis axis = Axis.ofTimes("", Instant.parse("2026-01-05T09:00:00Z"), to);

    assertThat(labels(axis)).containsExactly(expected.split("\\|"));
  }

  @Test
  void aLongLineIsThinnedAndStopsAtTheAxisEnd() {
    List<Point> points = IntStream.range(0, 10_000).mapToObj(i -> new Point(i / 1e4, 0.5)).toList();
    Chart chart =
        new Chart("", Axis.ofShares("", 0.5), Axis.ofScores("")).line("A", Tone.FIRST, points);

    String[] drawn = chart.shapes().get(chart.shapes().size() - 1).path().substring(1).split("L");

    assertThat(drawn)
        .hasSizeBetween(100, Chart.WIDTH)
        .allMatch(point -> Double.parseDouble(point.split(" ")[0]) < Chart.WIDTH);
    assertThat(chart.legend()).extracting(Chart.Key::text).containsExactly("A");
  }
}
