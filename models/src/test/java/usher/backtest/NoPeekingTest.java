package usher.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static usher.advice.Question.ASSIGNEE;
import static usher.advisor.Shop.ZED;
import static usher.advisor.Shop.answers;
import static usher.advisor.Shop.timeOf;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import usher.advice.Advice;
import usher.advice.Policy;
import usher.advice.Question;
import usher.advisor.Bug;
import usher.advisor.Histories;
import usher.advisor.Shop;
import usher.report.Report;

class NoPeekingTest {
  private static final List<Report> HISTORY = Shop.history(260, 60);
  private static final Instant FROM = timeOf(160);
  private static final Backtest WHOLE = backtest(HISTORY);

  private static Backtest backtest(List<Report> history) {
    return Backtest.run(Histories.knowledge(List.of(history), FROM), FROM, read -> {});
  }

  private static List<Report> asItStoodBefore(Instant time) {
    return HISTORY.stream()
        .filter(report -> report.filed().isBefore(time))
        .map(report -> report.asOf(time.minusSeconds(1)))
        .toList();
  }

  @Test
  void aHistoryThatIsCutShortGivesTheSameAnswers() {
    Backtest cut = backtest(asItStoodBefore(timeOf(230)));

    assertThat(cut.reports()).hasSize(70);
    for (int i = 0; i < cut.reports().size(); i++) {
      Advice whole = WHOLE.reports().get(i).advice();
      Advice early = cut.reports().get(i).advice();
      Shop.assertSameAnswers(early, whole);
      assertThat(early.wouldSet(Policy.DEFAULT)).isEqualTo(whole.wouldSet(Policy.DEFAULT));
    }
  }

  @Test
  void theBacktestAnswersAsAModelTrainedAtThatTimeWould() {
    Judged first = WHOLE.reports().get(0);

    Advice live = Shop.trainedOn(asItStoodBefore(FROM)).advise(HISTORY.get(159));

    for (Question question : Question.values()) {
      assertThat(answers(live, question)).isNotEmpty().isEqualTo(answers(first.advice(), question));
      assertThat(live.suggestions(question).get(0).probability())
          .isCloseTo(first.advice().suggestions(question).get(0).probability(), within(1e-4));
    }
  }

  @Test
  void withoutAChangeHistoryAnOutcomeIsKnownOnlyFromTheLastChange() {
    Report fixedLater =
        Bug.filed(1, timeOf(200), "gift wrap").fixedBy(ZED).report().toBuilder()
            .history(null)
            .build();
    Bug meanwhile = Bug.filed(2, fixedLater.lastChanged().minusSeconds(1), "gift wrap");
    Bug afterwards = Bug.filed(3, fixedLater.lastChanged().plusSeconds(1), "gift wrap");

    List<Judged> judged = backtest(Shop.plus(List.of(fixedLater), meanwhile, afterwards)).reports();

    assertThat(judged)
        .map(each -> answers(each.advice(), ASSIGNEE).contains(ZED))
        .containsExactly(false, false, true);
  }
}
