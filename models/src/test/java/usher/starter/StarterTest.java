package usher.starter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import usher.linear.Weights;
import usher.report.Report;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;
import usher.sentiment.Sentiment;

class StarterTest {
  @Test
  void theShippedModelsTakeLessThanTenMegabytes() {
    int starter = Weights.toBytes(Starter.shipped()::write).length;

    assertThat(starter + Weights.toBytes(Sentiment.shipped()::write).length).isLessThan(10_000_000);
  }

  @Test
  void learnsFromTheTextAndKeepsNoneOfIt() {
    List<Report> history = new MadeUp().add(300, "Shop", "glorps", "wibbles").reports();
    byte[] saved = Weights.toBytes(Starter.fit(List.of(history, history))::write);

    Starter starter = Weights.fromBytes(saved, Starter::read);

    assertThat(starter.model().score(report("Glorps again")).severe()).isGreaterThan(0.5);
    assertThat(starter.model().score(report("Wibbles again")).mild()).isGreaterThan(0.5);
    assertThat(starter.record().confidenceFor(0.9)).isPresent();
    assertThat(new String(saved, ISO_8859_1)).doesNotContain("glorp", "basket");
  }

  @Test
  void productsThatContradictEachOtherEarnNoRecord() {
    Starter starter =
        Starter.fit(
            List.of(
                new MadeUp().add(300, "Shop", "glorps", "wibbles").reports(),
                new MadeUp().add(300, "Till", "wibbles", "glorps").reports()));

    assertThat(starter.record().steps()).isNotEmpty();
    assertThat(starter.record().confidenceFor(0.5)).isEmpty();
  }

  @Test
  void ordinaryReportsAreLeftOutWhereMostLackASummary() {
    List<Rated> rated =
        new ArrayList<>(
            List.of(
                new Rated(report("menu glorps"), Side.SEVERE),
                new Rated(report("menu changes"), Side.ORDINARY)));
    assertThat(Product.of(rated).reports()).hasSize(2);

    rated.add(new Rated(report(""), Side.ORDINARY));

    assertThat(Product.of(rated).reports()).extracting(Rated::side).containsExactly(Side.SEVERE);
  }

  @Test
  void spreadsTheSidesOverAnyScale() {
    Sides sides = new Sides(0.375, 0.5, 0.125);

    assertThat(sides.over(SeverityScale.ofOrdered(List.of("S1", "S2", "S3", "S4", "N/A"), "")))
        .containsExactly(
            entry("S1", 0.125), entry("S2", 0.25), entry("S3", 0.5), entry("S4", 0.125));
    assertThat(sides.over(SeverityScale.ofOrdered(List.of("Urgent", "Normal"), "")))
        .containsExactly(entry("Urgent", 0.375), entry("Normal", 0.625));
    assertThat(sides.over(SeverityScale.ofOrdered(List.of("Bug"), "")))
        .containsExactly(entry("Bug", 1.0));
    assertThat(sides.over(SeverityScale.ofOrdered(List.of(), ""))).isEmpty();
  }

  @Test
  void findsSymptomsAtTheStartOfWords() {
    assertThat(new Phrasing("Editor HANGS, and won’t close").symptoms())
        .containsExactly(Symptom.HANG, Symptom.FAILURE);
    assertThat(new Phrasing("Change the docker image").symptoms()).isEmpty();
    assertThat(new Phrasing("Remove docs").symptoms())
        .containsExactly(Symptom.DOCUMENTATION, Symptom.TIDYING);
  }

  private static Report report(String summary) {
    return new MadeUp().next("Shop", summary);
  }
}
