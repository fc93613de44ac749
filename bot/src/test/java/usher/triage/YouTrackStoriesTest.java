package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import usher.advice.Evidence;
import usher.advice.Question;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;
import usher.sandbox.Fault;
import usher.sandbox.Sandbox;
import usher.sandbox.YouTrackSandbox;
import usher.tracker.TrackerException;

/**
 * What the promises need on YouTrack alone, where a write is several requests and workflows react.
 */
class YouTrackStoriesTest extends Story {
  private final YouTrackSandbox youtrack = (YouTrackSandbox) tracker;

  @Override
  protected Sandbox startTracker() {
    return YouTrackSandbox.start(clock);
  }

  @ParameterizedTest
  @EnumSource(Fault.class)
  void howeverTheFieldsOrTheCommentFailAReportEndsWithBothOnce(Fault fault) {
    start("mode: apply");
    String fieldsFailed = file();
    tracker.failNextWrite(fault);
    pollForHours();
    String commentFailed = file();
    failTheComment(fault);
    pollForHours();

    for (String id : List.of(fieldsFailed, commentFailed)) {
      assertThat(comments(id)).singleElement().asString().contains("Assigned to");
      assertThat(tracker.report(id).changes()).hasSize(2);
      assertThat(undoable(id)).containsExactly(Field.ASSIGNEE, Field.SEVERITY);
    }
  }

  @Test
  void aMissingCommentWaitsOutAPauseAndARestart() {
    start("mode: apply");
    String id = halfTriaged();
    start("mode: apply");
    store.pause().begin(clock.instant());
    pollForHours();
    assertThat(comments(id)).isEmpty();

    store.pause().end();
    poll();

    assertThat(comments(id)).hasSize(1);
  }

  @Test
  void aMissingCommentThatIsNoLongerTrueIsNotPosted() {
    start("mode: apply");
    String id = halfTriaged();
    tracker.change(id, TOM, Field.ASSIGNEE, BOB);

    pollForHours();

    assertThat(comments(id)).isEmpty();
    assertThat(held(id)).contains("the comment was not posted");
    assertThat(undoable(id)).containsExactly(Field.SEVERITY);
  }

  @Test
  void aMissingCommentThatCitesWhatIsNowHiddenIsNotPosted() {
    String earlier = file();
    clock.pass(Duration.ofDays(9));
    start("mode: apply");
    advice =
        report ->
            new Dictated()
                .with(Question.ASSIGNEE, ADA, 0.9, new Evidence("fixed one", List.of(earlier)));
    String id = halfTriaged();
    tracker.restrict(earlier, "board");

    pollForHours();

    assertThat(comments(id)).isEmpty();
  }

  @Test
  void aMovedIssueGetsNoSecondCommentAndCanStillBeUndone() {
    start("mode: apply");
    tracker.beforeNextWrite(() -> {});
    tracker.beforeNextWrite(() -> clock.pass(Duration.ofSeconds(2)));
    String id = triaged();

    String back = youtrack.move(youtrack.move(id, TOM, "Office"), TOM, "Shop");
    poll();

    assertThat(comments(back)).hasSize(1);
    assertThat(undoable(back)).containsExactly(Field.ASSIGNEE, Field.SEVERITY);
  }

  @Test
  void aWorkflowsAssignmentIsUshersOwnAndIsUndoneWithTheMove() {
    start("mode: apply", "catch_all_components: [Untriaged]");
    advice = report -> new Dictated().with(Question.COMPONENT, "Payments", 0.9);
    String id = triaged();
    assertThat(value(id, Field.ASSIGNEE)).isEqualTo(BOB);

    shop().undo().apply(shop().undo().preview(Undo.Selection.of(id)));

    assertThat(value(id, Field.COMPONENT)).isEqualTo("Untriaged");
    assertThat(value(id, Field.ASSIGNEE)).isEqualTo(NOBODY);
  }

  @Test
  void someoneOutsideTheTeamIsPassedOver() {
    youtrack.removeFromTeam(ADA);
    start("mode: apply");
    advice = report -> criticalForAda().with(Question.ASSIGNEE, TOM, 0.82);

    assertThat(value(triaged(), Field.ASSIGNEE)).isEqualTo(TOM);
  }

  @Test
  void aHelpdeskGetsOneCommentForTheTeamThoughUsherStoresNoRestrictedComment() {
    youtrack.makeHelpdesk("Shop");
    start("mode: apply");
    String id = triaged();

    start("mode: apply");
    pollForHours();

    assertThat(tracker.report(id).comments()).extracting(Comment::restricted).containsExactly(true);
  }

  @Test
  void aProjectThatIsPrivateToOneGroupIsTriagedAndCited() {
    tracker.addUsherTo("staff");
    Report internal = draft("Internal").audience(Set.of("staff")).build();
    String earlier = tracker.file(internal);
    clock.pass(Duration.ofDays(9));
    start("mode: apply", "audience: [staff]");
    advice = report -> criticalForAda().with(Question.DUPLICATE, earlier, 0.9);

    String usual = tracker.file(internal);
    String open = triaged();

    assertThat(comments(usual)).singleElement().asString().contains("duplicate of SHOP-1");
    assertThat(comments(open)).singleElement().asString().doesNotContain("SHOP-1");
  }

  private String halfTriaged() {
    failTheComment(Fault.TIMEOUT_BEFORE);
    return triaged();
  }

  private void failTheComment(Fault fault) {
    tracker.duringNextWrite(() -> tracker.failNextWrite(fault));
  }

  private void pollForHours() {
    for (int hour = 0; hour < 3; hour++) {
      try {
        poll();
      } catch (TrackerException e) {
        assertThat(e.retryAfter()).isPresent();
      }
      clock.pass(Duration.ofHours(1));
    }
  }

  private List<Field> undoable(String id) {
    return shop().undo().preview(Undo.Selection.of(id)).stream()
        .filter(Reversal::isPossible)
        .map(reversal -> reversal.change().field())
        .toList();
  }
}
