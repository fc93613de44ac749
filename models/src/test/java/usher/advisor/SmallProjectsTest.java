package usher.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static usher.advice.Question.ASSIGNEE;
import static usher.advice.Question.SEVERITY;
import static usher.advisor.Shop.ADA;
import static usher.advisor.Shop.BOB;
import static usher.advisor.Shop.answers;
import static usher.advisor.Shop.arrival;
import static usher.advisor.Shop.timeOf;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import usher.advice.Advice;
import usher.advice.Policy;
import usher.advice.Proposal;
import usher.advice.Proposal.Action;
import usher.advice.Question;
import usher.advice.Suggestion;
import usher.report.Field;
import usher.report.Report;

/** Trackers with little in them, or little variety, still get sound answers. */
class SmallProjectsTest {
  private static final Report NEW = Bug.filed(9000, timeOf(170), Shop.SEVERE).report();

  private static List<Report> history(int reports, Function<Integer, Bug> bug) {
    return IntStream.rangeClosed(1, reports).mapToObj(id -> bug.apply(id).report()).toList();
  }

  private static Advice sound(Advice advice) {
    for (Question question : Question.values()) {
      List<Double> chances =
          advice.suggestions(question).stream().map(Suggestion::probability).toList();
      assertThat(chances)
          .allMatch(chance -> chance >= 0)
          .isSortedAccordingTo(Collections.reverseOrder());
      assertThat(chances.stream().mapToDouble(chance -> chance).sum()).isLessThan(1.0001);
      Proposal proposal = advice.propose(question, Policy.DEFAULT, value -> true);
      assertThat(proposal.reason().isEmpty()).isEqualTo(proposal.action() == Action.SET);
    }
    return advice;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 20})
  void aShortHistorySaysWhatItCannotDoAndSetsNothing(int reports) {
    Training.Result result = Shop.train(Shop.history(reports));
    TrainedModel stored = TrainedModel.fromBytes(result.model().toBytes());

    Advice advice =
        sound(new Advisor(Shop.knowledge(Shop.history(reports)), Optional.of(stored)).advise(NEW));

    assertThat(Question.values())
        .allMatch(
            question ->
                result.limits().stream().anyMatch(limit -> limit.startsWith(question.title())));
    assertThat(advice.wouldSet(Policy.DEFAULT)).isEmpty();
    assertThat(answers(advice, SEVERITY)).contains("critical", "normal", "minor");
  }

  @Test
  void aSingleDeveloperGetsTheReports() {
    List<Report> history =
        history(150, id -> Bug.filed(id, timeOf(id), "basket w" + id).fixedBy(ADA));

    assertThat(sound(Shop.trainedOn(history).advise(NEW)).wouldSet(Policy.DEFAULT))
        .isEqualTo(Map.of(ASSIGNEE, ADA));
  }

  @Test
  void aScaleOfOneLevelLeavesNothingToChange() {
    List<Report> history =
        history(
            100,
            id -> Bug.filed(id, timeOf(id), "w" + id).with(Field.SEVERITY, "Medium").fixedBy(ADA));

    Advice advice =
        sound(Shop.trainedOn(history).advise(new Bug(NEW).with(Field.SEVERITY, "Medium").report()));

    assertThat(answers(advice, SEVERITY)).containsExactly("Medium");
    assertThat(advice.propose(SEVERITY, Policy.DEFAULT, value -> true).action())
        .isEqualTo(Action.HOLD);
  }

  @Test
  void reportsWithNothingButAnIdAndATimeCanBeLearnedAndAnswered() {
    List<Report> bare =
        history(
            100,
            id ->
                new Bug(Report.builder("" + id, timeOf(id)).build())
                    .fixedBy(id % 2 == 0 ? ADA : BOB));

    Advice advice = sound(Shop.trainedOn(bare).advise(Report.builder("9000", timeOf(110)).build()));

    assertThat(answers(advice, ASSIGNEE)).containsExactlyInAnyOrder(ADA, BOB);
    assertThat(advice.wouldSet(Policy.DEFAULT)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "?!", "Could somebody ring me back?"})
  void aReportThatSaysNothingKnownHasNothingSet(String summary) {
    Advice advice =
        sound(Shop.advisor(Shop.history(Shop.REPORTS)).advise(arrival(summary).report()));

    assertThat(advice.wouldSet(Policy.DEFAULT)).isEmpty();
  }

  @Test
  void aReportFiledBeforeAllThatWasLearnedIsAnswered() {
    Report early = Bug.filed(9000, timeOf(-5000), Shop.SEVERE).report();

    assertThat(answers(sound(Shop.advisor(Shop.history(100)).advise(early)), ASSIGNEE))
        .startsWith(ADA);
  }
}
