package usher.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static usher.advice.Question.ASSIGNEE;
import static usher.advice.Question.COMPONENT;
import static usher.advice.Question.DUPLICATE;
import static usher.advice.Question.SEVERITY;
import static usher.advisor.Shop.ADA;
import static usher.advisor.Shop.BOB;
import static usher.advisor.Shop.TOM;
import static usher.advisor.Shop.probability;
import static usher.advisor.Shop.timeOf;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import usher.advice.Question;
import usher.advisor.Bug;
import usher.advisor.Knowledge;
import usher.advisor.Shop;
import usher.report.Component;
import usher.report.Event;
import usher.report.Field;
import usher.report.ProjectProfile;
import usher.report.SeverityScale;

/** The outcomes that Usher learns from, and is judged by. */
class WhatCountsAsRightTest {
  private static final String USHER = "usher@example.org";
  private static final Bug BUG = Bug.filed(2, timeOf(2), "gift wrap option vanishes");
  private static final Bug WITH_BOB = BUG.with(Field.COMPONENT, "Search").with(Field.ASSIGNEE, BOB);
  private static final Bug BY_USHER =
      BUG.changed(USHER, Field.SEVERITY, "critical")
          .changed(USHER, Field.COMPONENT, "Basket")
          .changed(USHER, Field.ASSIGNEE, ADA);

  private static Judged judge(Bug bug) {
    ProjectProfile profile =
        new ProjectProfile(
            SeverityScale.ofOrdered(
                List.of("critical", "normal", "minor", "enhancement"), "normal"),
            List.of(
                new Component("Shop", "Basket", Bug.NOBODY, true),
                new Component("Shop", "Search", BOB, true)),
            Set.of("Untriaged"),
            Set.of(),
            USHER);
    List<Event> events = Event.of(Shop.plus(List.of(), Bug.filed(1, timeOf(1), "gift wrap"), bug));
    return Backtest.run(new Knowledge(events, profile), timeOf(2), read -> {}).reports().get(0);
  }

  private static Map<Question, Set<String>> outcomes(Bug bug) {
    return judge(bug).outcomes();
  }

  @Test
  void aDefaultIsNoLabelUntilAPersonHasWorkedTheReport() {
    assertThat(outcomes(BUG)).isEmpty();
    assertThat(outcomes(BUG.commented(Bug.RITA, "Anyone?"))).isEmpty();
    assertThat(outcomes(BUG.commented("build-bot@example.org", "Thanks."))).isEmpty();
    assertThat(outcomes(BUG.changed(TOM, Field.WATCHERS, TOM))).isEmpty();
    assertThat(outcomes(BUG.commented(TOM, "Confirmed.")))
        .containsEntry(SEVERITY, Set.of("normal"));
  }

  @Test
  void anEnhancementIsNeitherSevereNorMild() {
    Judged judged = judge(BUG.changed(TOM, Field.SEVERITY, "enhancement"));

    assertThat(judged.outcomes()).containsEntry(SEVERITY, Set.of("enhancement"));
    assertThat(judged.advice().severe())
        .isEqualTo(probability(judged.advice(), SEVERITY, "critical"));
  }

  @Test
  void aDefaultAssigneeIsTheFixerOnlyIfTheyResolvedOrPatched() {
    assertThat(outcomes(WITH_BOB.resolved(TOM))).doesNotContainKey(ASSIGNEE);
    assertThat(outcomes(WITH_BOB.resolved(BOB))).containsEntry(ASSIGNEE, Set.of(BOB));
    assertThat(outcomes(WITH_BOB.patched(BOB).resolved(TOM))).containsEntry(ASSIGNEE, Set.of(BOB));
  }

  @Test
  void whereTheDataCannotTellWhoResolvedTheAssigneeIsTheFixer() {
    assertThat(outcomes(WITH_BOB.resolved(""))).containsEntry(ASSIGNEE, Set.of(BOB));
  }

  @Test
  void someoneWhoWasChosenIsTheFixerOnceItIsFixed() {
    Bug assigned = BUG.changed(TOM, Field.ASSIGNEE, ADA);

    assertThat(outcomes(assigned)).doesNotContainKey(ASSIGNEE);
    assertThat(outcomes(assigned.changed(ADA, Field.RESOLUTION, "WONTFIX")))
        .doesNotContainKey(ASSIGNEE);
    assertThat(outcomes(assigned.resolved(TOM))).containsEntry(ASSIGNEE, Set.of(ADA));
  }

  @Test
  void ushersOwnWritesAreNoLabelsWhilePending() {
    assertThat(outcomes(BY_USHER.commented(USHER, "I set these."))).isEmpty();
    assertThat(outcomes(BUG.commented(TOM, "Hm.").changed(USHER, Field.SEVERITY, "critical")))
        .doesNotContainKey(SEVERITY);
  }

  @Test
  void aWriteThatAPersonKeptOrCorrectedIsALabel() {
    assertThat(outcomes(BY_USHER.changed(ADA, Field.SEVERITY, "minor").resolved(ADA)))
        .containsEntry(SEVERITY, Set.of("minor"))
        .containsEntry(COMPONENT, Set.of("Basket"))
        .containsEntry(ASSIGNEE, Set.of(ADA));
  }

  @Test
  void usherDoesNotLearnFromAnAssigneeOfItsOwnWhoNeverActed() {
    assertThat(outcomes(BY_USHER.resolved(BOB))).doesNotContainKey(ASSIGNEE);
  }

  @Test
  void aReportMayProveADuplicateUntilItIsResolved() {
    Bug duplicate = BUG.duplicateOf(1, TOM);

    assertThat(outcomes(BUG.commented(TOM, "Hm."))).doesNotContainKey(DUPLICATE);
    assertThat(outcomes(BUG.fixedBy(ADA))).containsEntry(DUPLICATE, Set.of());
    assertThat(outcomes(duplicate)).containsEntry(DUPLICATE, Set.of("1"));
    assertThat(outcomes(duplicate.changed(TOM, Field.RESOLUTION, ""))).doesNotContainKey(DUPLICATE);
  }
}
