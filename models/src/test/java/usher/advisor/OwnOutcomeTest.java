package usher.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static usher.advice.Question.ASSIGNEE;
import static usher.advice.Question.COMPONENT;
import static usher.advice.Question.DUPLICATE;
import static usher.advice.Question.SEVERITY;
import static usher.advisor.Shop.BOB;
import static usher.advisor.Shop.CY;
import static usher.advisor.Shop.TOM;
import static usher.advisor.Shop.ZED;
import static usher.advisor.Shop.answers;
import static usher.advisor.Shop.arrival;
import static usher.advisor.Shop.everything;
import static usher.advisor.Shop.probability;
import static usher.advisor.Shop.timeOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import usher.advice.Advice;
import usher.advice.Evidence;
import usher.advice.Question;
import usher.advice.Suggestion;
import usher.report.Field;
import usher.report.Report;

/** What a report says of its own outcome, or comes to say later, never shapes its answer. */
class OwnOutcomeTest {
  private static final List<Report> HISTORY = Shop.history(Shop.REPORTS);
  private static final Advisor ADVISOR = Shop.advisor(HISTORY);
  private static final Bug BUG = arrival(Shop.SEVERE);

  @Test
  void itsSeverityPriorityAndAssigneeChangeNoAnswer() {
    Bug filledIn =
        BUG.with(Field.SEVERITY, "trivial").with(Field.PRIORITY, "P5").with(Field.ASSIGNEE, BOB);

    Shop.assertSameAnswers(ADVISOR.advise(filledIn.report()), ADVISOR.advise(BUG.report()));
  }

  @Test
  void itsComponentDoesNotChangeWhereItBelongs() {
    Report misfiled = BUG.with(Field.COMPONENT, "Search").report();

    assertThat(ADVISOR.advise(misfiled).suggestions(COMPONENT))
        .isNotEmpty()
        .allSatisfy(
            each ->
                assertThat(each.probability())
                    .isCloseTo(
                        probability(ADVISOR.advise(BUG.report()), COMPONENT, each.value()),
                        within(1e-6)));
  }

  @Test
  void whatTriagersLaterWroteIsNotRead() {
    Bug worked =
        BUG.changed(TOM, Field.SUMMARY, "login password form has a typo")
            .commented(TOM, "The login password form, as in bug 7. One for Cy.")
            .changed(TOM, Field.COMPONENT, "Login")
            .fixedBy(CY);

    Shop.assertSameAnswers(ADVISOR.advise(worked.report()), ADVISOR.advise(BUG.report()));
  }

  @Test
  void aReportThatWasLearnedIsAnsweredAsIfItWereNew() {
    Bug worked =
        BUG.changed(TOM, Field.COMPONENT, "Attic")
            .changed(TOM, Field.SEVERITY, "trivial")
            .fixedBy(ZED);
    Advice fresh = ADVISOR.advise(BUG.report());

    Advice learned = Shop.advisor(Shop.plus(HISTORY, worked)).advise(worked.report());

    assertThat(everything(learned))
        .extracting(Suggestion::value)
        .doesNotContain(ZED, "Attic", "9000");
    assertThat(everything(learned))
        .flatMap(Suggestion::evidence)
        .flatMap(Evidence::reports)
        .isNotEmpty()
        .doesNotContain("9000");
    for (Question question : List.of(SEVERITY, ASSIGNEE, COMPONENT)) {
      Suggestion first = fresh.suggestions(question).get(0);
      assertThat(probability(learned, question, first.value()))
          .as(question.key())
          .isCloseTo(first.probability(), within(0.03));
    }
  }

  @Test
  void askingAboutALearnedReportLeavesTheMemoryAsItWas() {
    Advisor advisor = Shop.advisor(HISTORY);
    Advice before = advisor.advise(BUG.report());

    advisor.adviseAll(HISTORY.subList(Shop.REPORTS - 20, Shop.REPORTS));

    Shop.assertSameAnswers(advisor.advise(BUG.report()), before);
  }

  @Test
  void anOriginalIsNeverCalledADuplicateOfItsCopy() {
    Bug first = Bug.filed(901, timeOf(500), "gift wrap option vanishes");
    Bug sameSecond = Bug.filed(902, timeOf(500), "gift wrap option vanishes");
    Bug later = Bug.filed(903, timeOf(501), "gift wrap option vanishes");
    Advisor advisor = Shop.advisor(Shop.plus(HISTORY, first, sameSecond, later));

    assertThat(answers(advisor.advise(first.report()), DUPLICATE)).doesNotContain("902", "903");
    assertThat(answers(advisor.advise(sameSecond.report()), DUPLICATE)).startsWith("901");
  }

  @Test
  void reportsAskedAboutTogetherDoNotSeeEachOther() {
    Report twin = BUG.report().toBuilder().id("9001").build();

    assertThat(ADVISOR.adviseAll(List.of(BUG.report(), twin)))
        .hasSize(2)
        .allSatisfy(advice -> Shop.assertSameAnswers(advice, ADVISOR.advise(BUG.report())));
  }
}
