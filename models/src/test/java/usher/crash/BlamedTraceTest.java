package usher.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import usher.advice.Evidence;

class BlamedTraceTest {
  private static final double DAY = 86_400_000;

  private final MadeUpCode code =
      new MadeUpCode()
          .wrote("ada", 20, "cart.py", 730)
          .wrote("bob", 5, "cart.py", 9)
          .wrote("ada", 14, "cart.py", 365)
          .wrote("cyd", 9, "till.py", 365);
  private final BlamedTrace trace =
      code.trace("library.py:3", "cart.py:23", "till.py:2", "cart.py:1", "till.py:99");

  @Test
  void leavesOutLibrariesLinesPastTheEndAndLinesFromTheFuture() {
    assertThat(trace.frames())
        .map(frame -> frame.blame().isPresent())
        .containsExactly(false, true, true, true, false);
    assertThat(code.wrote("eve", 1, "cart.py", -1).trace("cart.py:40").people())
        .containsExactly("ada", "bob");
  }

  @Test
  void theHeuristicFavoursNewErrorLines() {
    assertThat(trace.heuristic().get("bob")).isCloseTo(Math.exp(-9 / 365.0), within(1e-9));
    assertThat(trace.heuristic().get("cyd")).isCloseTo(Math.exp(-1), within(1e-9));
    assertThat(trace.heuristic().get("ada")).isCloseTo(Math.exp(-2), within(1e-9));
  }

  @Test
  void frameFeaturesFollowThePaper() {
    float recency = (float) Math.exp(-1);
    float[] expected = {
      0,
      3,
      3 / 40f,
      3 / 1f,
      34 / 40f,
      34 / 35f,
      16 / 21f,
      16 / 17f,
      2,
      2 / 3f,
      recency,
      (float) Math.log(365 * DAY),
      14 / 40f * recency,
      14 / 15f * recency,
      (float) Math.log(730 * DAY)
    };
    assertThat(FrameFeatures.of(trace.frames().get(1)).get("ada"))
        .containsExactly(expected, within(1e-5f));
  }

  @Test
  void traceFeaturesFollowThePaper() {
    Rarity rarity = new Rarity();
    rarity.learn(trace);
    rarity.learn(code.trace("library.py:3", "till.py:2"));
    float[] expected = {
      2, 2 / 6f, 2 / 4f, 2 / 3f, 1 / 6f, 1 / 2f, 1 / 6f, 1 / 2f, 2 / 6f, 2 / 4f, 2 / 3f, 2 / 6f,
      2 / 4f, 2 / 3f, 10 / 88f, 10 / 69f, 10 / 88f, 10 / 69f, 5 / 40f, 5 / 40f, 0, 5 / 40f, 5 / 40f,
      0
    };
    assertThat(new TraceFeatures(trace, rarity).of("bob")).containsExactly(expected, within(1e-5f));
  }

  @Test
  void peopleAreMeasuredOnlyAgainstCandidates() {
    BlamedTrace withoutAda = trace.among(person -> !person.equals("ada"));

    assertThat(withoutAda.people()).containsExactly("bob", "cyd");
    assertThat(FrameFeatures.of(withoutAda.frames().get(1)).get("bob")[5]).isEqualTo(5 / 6f);
  }

  @Test
  void evidenceNamesTheFrameTheAuthorTheCommitAndItsAge() {
    assertThat(trace.evidence("bob"))
        .contains(
            new Evidence(
                "wrote the line of the frame cart.py:23 (run_c): commit c9 by BOB, 9 days before"
                    + " the report",
                List.of(),
                "shop"));
    assertThat(code.trace("cart.py:28").evidence("bob").orElseThrow().words())
        .startsWith("wrote line 25, near the frame cart.py:28");
    assertThat(code.trace("cart.py:1").evidence("bob")).isEmpty();
  }
}
