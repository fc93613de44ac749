package usher.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static usher.advice.Question.ASSIGNEE;
import static usher.advice.Question.DUPLICATE;
import static usher.advisor.Shop.ADA;
import static usher.advisor.Shop.TOM;
import static usher.advisor.Shop.ZED;
import static usher.advisor.Shop.answers;
import static usher.advisor.Shop.everything;
import static usher.advisor.Shop.probability;
import static usher.advisor.Shop.timeOf;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import usher.advice.Advice;
import usher.advice.Evidence;
import usher.advice.Policy;
import usher.advice.Suggestion;
import usher.report.Event;
import usher.report.Field;
import usher.report.Report;

/** What the memory takes from events, and gives back when they are retracted. */
class MemoryTest {
  private static final List<Report> HISTORY = Shop.history(120);
  private static final String WRAP = "gift wrap option vanishes";
  private static final Bug SECRET =
      Bug.filed(500, timeOf(130), WRAP).changed(TOM, Field.COMPONENT, "Attic").fixedBy(ZED);
  private static final Report ALIKE =
      Bug.filed(9000, timeOf(160), WRAP).saying("As in bug 500.").report();

  /** The values and the cited reports. */
  private static List<String> named(Advice advice) {
    return everything(advice).stream()
        .flatMap(
            each ->
                Stream.concat(
                    Stream.of(each.value()),
                    each.evidence().stream().flatMap(evidence -> evidence.reports().stream())))
        .toList();
  }

  @Test
  void catchingUpIsTheSameAsRebuilding() {
    Knowledge whole = Shop.knowledge(HISTORY);
    List<Event> events = whole.events();
    Advisor caughtUp = Shop.advisor(new Knowledge(events.subList(0, 333), whole.profile()));
    Report report = Bug.filed(9000, timeOf(160), Shop.SEVERE).report();
    caughtUp.advise(report);

    caughtUp.learn(events.subList(333, events.size()));

    Shop.assertSameAnswers(caughtUp.advise(report), Shop.advisor(whole).advise(report));
  }

  @Test
  void aRetractedReportLeavesTheEvidenceTheDuplicatesAndTheTallies() {
    Advisor advisor = Shop.advisor(Shop.plus(HISTORY, SECRET));
    assertThat(named(advisor.advise(ALIKE))).contains("500", ZED, "Attic");

    advisor.learn(List.of(new Event.Retracted("500", timeOf(150))));

    assertThat(named(advisor.advise(ALIKE))).doesNotContain("500", ZED, "Attic");
  }

  @Test
  void aRetractedReportIsNotNamedThroughItsDuplicates() {
    Bug copy = Bug.filed(501, timeOf(131), WRAP).duplicateOf(500, TOM);
    Advisor advisor = Shop.advisor(Shop.plus(HISTORY, SECRET, copy));

    advisor.learn(List.of(new Event.Retracted("500", timeOf(150))));

    assertThat(named(advisor.advise(ALIKE))).contains("501").doesNotContain("500");
  }

  @Test
  void aReportThatIsOpenedToAllAgainIsLearnedAgain() {
    Advisor advisor = Shop.advisor(Shop.plus(HISTORY, SECRET));
    advisor.learn(
        List.of(new Event.Retracted("500", timeOf(150)), new Event.Retracted("777", timeOf(150))));

    advisor.learn(Event.of(SECRET.report()));

    assertThat(answers(advisor.advise(ALIKE), DUPLICATE)).containsOnlyOnce("500");
    assertThat(answers(advisor.advise(ALIKE), ASSIGNEE)).contains(ZED);
  }

  @Test
  void aRestrictedReportInAFileIsNotLearned() {
    Bug restricted = new Bug(SECRET.report().toBuilder().audience(Set.of("security")).build());

    Advice advice = Shop.advisor(Shop.plus(HISTORY, restricted)).advise(ALIKE);

    assertThat(named(advice)).isNotEmpty().doesNotContain("500", ZED, "Attic");
  }

  @Test
  void aStormOfOneCrashWeighsAsOneReport() {
    Report other = Bug.filed(9000, timeOf(160), "nothing works").report();

    Advice afterOne = afterAStormOf(1).advise(other);
    Advice afterMany = afterAStormOf(200).advise(other);

    assertThat(probability(afterMany, ASSIGNEE, ZED))
        .isPositive()
        .isCloseTo(probability(afterOne, ASSIGNEE, ZED), within(0.02));
    assertThat(afterMany.severe()).isCloseTo(afterOne.severe(), within(0.05));
  }

  private static Advisor afterAStormOf(int copies) {
    Bug[] storm = new Bug[copies];
    Arrays.setAll(
        storm,
        i ->
            Bug.filed(500 + i, timeOf(130).plusSeconds(i), "crash")
                .crashingIn("open")
                .changed(TOM, Field.SEVERITY, "blocker")
                .fixedBy(ZED));
    return new Advisor(Shop.knowledge(Shop.plus(HISTORY, storm)), Optional.empty());
  }

  @Test
  void theSameCrashIsFoundUnderAnotherSummary() {
    Bug first = Bug.filed(500, timeOf(130), "cannot pay").crashingIn("open");
    Bug another = Bug.filed(501, timeOf(131), "white page").crashingIn("count");
    Report again = Bug.filed(9000, timeOf(132), "it broke").crashingIn("open").report();

    Advisor advisor =
        new Advisor(Shop.knowledge(Shop.plus(HISTORY, first, another)), Optional.empty());

    assertThat(answers(advisor.advise(again), DUPLICATE)).startsWith("500");
  }

  @Test
  void severalFilesKeepTheirIdsAndPeopleApart() {
    Bug ofTheTill = Bug.filed(7, timeOf(7), "drawer jams").with(Field.PRODUCT, "Till").fixedBy(ZED);
    Advisor advisor =
        Shop.advisor(Histories.knowledge(List.of(HISTORY, List.of(ofTheTill.report()))));
    Bug basket = Bug.filed(9000, timeOf(160), Shop.SEVERE + ", and the drawer jams");

    Advice forTheTill = advisor.advise(basket.with(Field.PRODUCT, "Till").report());
    Advice forTheShop = advisor.advise(basket.report());

    assertThat(answers(forTheTill, DUPLICATE)).map(Origins::unmarked).containsExactly("7");
    assertThat(answers(forTheTill, ASSIGNEE))
        .map(Origins::unmarked)
        .contains(ZED)
        .doesNotContain(ADA);
    assertThat(answers(forTheShop, ASSIGNEE))
        .map(Origins::unmarked)
        .contains(ADA)
        .doesNotContain(ZED);
    assertThat(Shop.everything(forTheTill))
        .flatMap(Suggestion::evidence)
        .flatMap(Evidence::reports)
        .map(Origins::unmarked)
        .isSubsetOf("7");
    assertThat(Predictions.line("9000", forTheTill, Policy.DEFAULT))
        .contains("\"id\":7,", "\"login\":\"" + ZED)
        .doesNotContain("\\u");
  }
}
