package usher.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class TracePropertiesTest {
  @Provide
  Arbitrary<Sample> samples() {
    return Arbitraries.of(Sample.all());
  }

  /** Shreds of real notation, since random letters would reach no pattern. */
  @Provide
  Arbitrary<String> junk() {
    List<String> shreds =
        new ArrayList<>(List.of("\n", "\\n\\t", "\\u00", "&#0;", "99999999999", "$1"));
    Sample.all().forEach(sample -> shreds.addAll(List.of(sample.text().split("(?=[ (:])"))));
    return Arbitraries.frequencyOf(
            Tuple.of(9, Arbitraries.of(shreds)), Tuple.of(1, Arbitraries.strings().ofMaxLength(3)))
        .list()
        .ofMaxSize(80)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 1000)
  void junkAroundACutTraceNeverThrows(
      @ForAll("junk") String junk,
      @ForAll("samples") Sample sample,
      @ForAll @IntRange(max = 400) int cut) {
    String text = sample.text();
    int at = Math.min(cut, text.length());
    Reading reading = Traces.read(text.substring(0, at) + junk + text.substring(at));
    assertThat(reading.traces().stream().mapToInt(t -> t.frames().size()).sum())
        .isEqualTo(reading.traceLines());
    assertThat(Crash.of(reading.traces()).isPresent()).isEqualTo(reading.traceLines() > 0);
  }

  @Property(seed = "2", tries = 300)
  void tracesInOneTextDoNotDisturbEachOther(
      @ForAll("samples") Sample first, @ForAll("samples") Sample second) {
    List<String> both = new ArrayList<>(first.frames());
    both.addAll(second.frames());
    assertThat(Sample.framesOf(first.text() + "\n\nAnd later:\n" + second.text()))
        .containsExactlyInAnyOrderElementsOf(both);
  }

  @Property(seed = "3", tries = 300)
  void noRepeatSurvivesCollapsing(
      @ForAll @Size(min = 1, max = 30) List<@IntRange(max = 5) Integer> turn,
      @ForAll @IntRange(min = 2, max = 9) int turns) {
    List<Integer> calls = Collections.nCopies(turns, turn).stream().flatMap(List::stream).toList();
    List<Integer> kept = Loops.collapse(calls);
    assertThat(kept).containsAll(turn).startsWith(turn.get(0)).endsWith(turn.get(turn.size() - 1));
    for (int period = 1; 2 * period <= kept.size(); period++) {
      for (int at = 0; at + 2 * period <= kept.size(); at++) {
        assertThat(kept.subList(at, at + period))
            .isNotEqualTo(kept.subList(at + period, at + 2 * period));
      }
    }
  }
}
