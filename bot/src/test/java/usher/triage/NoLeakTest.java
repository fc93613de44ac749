package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import usher.advice.Evidence;
import usher.advice.Question;
import usher.report.Attachment;
import usher.report.Event;
import usher.report.Field;
import usher.report.Report;
import usher.tracker.TrackerException;

class NoLeakTest extends Story {
  @BeforeEach
  void letUsherSeeMoreThanThePublic() {
    tracker.addUsherTo("security");
    tracker.letUsherSeePrivateComments();
  }

  @Test
  void restrictedReportsCommentsAndLogsNeverReachTheDatabaseNorDoesTheKey() throws IOException {
    start("mode: apply");
    String restricted = tracker.file(draft("Secret flaw").audience(Set.of("security")).build());
    Attachment log =
        new Attachment(
            "", clock.instant(), RITA, "a.log", "text/plain", 0, false, true, trace("Secret", 1));
    String open = tracker.file(draft("Public flaw").attachments(List.of(log)).build());
    tracker.commentPrivately(open, TOM, "Secret remark");

    poll();

    assertThat(comments(restricted)).isEmpty();
    assertThat(held(restricted)).contains("restricted");
    assertThat(comments(open)).hasSize(1);
    assertThat(textOnDisk()).contains("Public flaw").doesNotContain("Secret", tracker.key());
    assertThat(shop().predict(restricted)).isEmpty();
  }

  @Test
  void aReportThatIsOpenedUpInTimeIsTriaged() {
    start("mode: apply");
    String id = tracker.file(draft("Flaw").audience(Set.of("security")).build());
    poll();

    tracker.unrestrict(id);
    poll();

    assertThat(comments(id)).hasSize(1);
  }

  @Test
  void theSweepForgetsWhatWasHiddenOrDeleted() throws IOException {
    start("mode: apply");
    advice =
        report -> new Dictated().with(Question.ASSIGNEE, ADA, 0.9, new Evidence(report.summary()));
    String hidden = file("Secret flaw");
    String deleted = file("Secret spam");
    String kept = file("Public flaw");
    poll();
    tracker.restrict(hidden, "board");
    tracker.delete(deleted);

    shop().sweep();

    assertThat(textOnDisk()).doesNotContain("Secret");
    assertThat(shop().knowledge().events()).extracting(Event::reportId).containsOnly(kept);
  }

  @Test
  void aTraceThatIsTakenAwayIsErasedFromTheEvidenceToo() throws IOException {
    start();
    advice =
        report -> new Dictated().with(Question.ASSIGNEE, ADA, 0.9, new Evidence("wrote Secret"));
    String id = file();
    tracker.comment(id, RITA, trace("Secret", 1));
    poll();
    assertThat(textOnDisk()).contains("wrote Secret");
    advice = report -> new Dictated();

    tracker.load(
        List.of(
            tracker.report(id).toBuilder()
                .comments(List.of())
                .lastChanged(clock.instant())
                .build()));
    poll();

    assertThat(textOnDisk()).doesNotContain("Secret");
  }

  @Test
  void aReportThatShowsAgainIsTakenBackButNotCommentedOnAgain() {
    start("mode: apply");
    String id = triaged();
    tracker.restrict(id, "board");
    shop().sweep();
    tracker.unrestrict(id);

    shop().sweep();

    assertThat(stored().reports().find(id)).isPresent();
    poll();
    assertThat(comments(id)).hasSize(1);
  }

  @Test
  void aRefusedKeyMakesTheSweepFailAndForgetNothing() {
    start();
    String id = triaged();
    tracker.revokeKey();

    assertThatThrownBy(shop()::sweep).isInstanceOf(TrackerException.class);

    assertThat(stored().reports().find(id)).isPresent();
  }

  @Test
  void aReportHiddenSinceTheLastSweepIsForgottenInsteadOfCited() {
    String earlier = file();
    clock.pass(Duration.ofDays(9));
    start("mode: apply");
    tracker.restrict(earlier, "board");
    advice = report -> citing(earlier);

    String id = triaged();

    assertThat(comments(id).get(0)).contains("Ada").doesNotContain("@", "bug 1", "similar");
    assertThat(stored().reports().find(earlier)).isEmpty();
  }

  @Test
  @Tag(BUGZILLA_ONLY)
  void aPrivateProjectIsTriagedButItsPublicReportsTellNothingOfIt() {
    tracker.addUsherTo("staff");
    Report internal = draft("Internal").audience(Set.of("staff")).build();
    String earlier = tracker.file(internal);
    clock.pass(Duration.ofDays(9));
    start("mode: apply", "audience: [staff]");
    advice = report -> citing(earlier);
    String usual = tracker.file(internal);

    String open = triaged();

    assertThat(comments(usual).get(0)).contains("duplicate of bug 1", "similar report (bug 1)");
    assertThat(comments(open).get(0)).doesNotContain("bug 1", "similar");
  }

  @Test
  @Tag(BUGZILLA_ONLY)
  void aPublicReportOfAPrivateProjectDoesNotCountItsPrivateCopies() {
    tracker.addUsherTo("staff");
    start("mode: apply", "audience: [staff]");
    Report crash = draft("Crash").description(trace("total", 1)).build();
    String open = tracker.file(crash);
    tracker.file(crash.toBuilder().audience(Set.of("staff")).build());

    poll();

    assertThat(comments(open)).singleElement().asString().doesNotContain("same crash");
  }

  @Test
  void aReportRestrictedJustBeforeTheWriteIsHandedBack() {
    start("mode: apply");
    String id = file();
    tracker.beforeNextWrite(() -> tracker.restrict(id, "security"));

    poll();

    assertThat(value(id, Field.ASSIGNEE)).isEqualTo(NOBODY);
    assertThat(stored().reports().find(id)).isEmpty();
  }

  @Test
  void commitsAreNamedOnlyWhereTheRepositoryAllowsAndUnreachableOnesStopNothing() {
    start(
        "mode: apply", "repositories: {open: {path: ., cite_commits: true}, closed: {path: data}}");
    advice =
        report ->
            new Dictated()
                .with(
                    Question.ASSIGNEE,
                    ADA,
                    0.9,
                    new Evidence("wrote Vault.java:3", List.of(), "closed"),
                    new Evidence("wrote Basket.java:88", List.of(), "open"));

    assertThat(comments(triaged()).get(0)).contains("Basket.java:88").doesNotContain("Vault");
  }

  @Test
  @Tag(BUGZILLA_ONLY)
  void aReportersWordsStayTextAndCannotForgeTheMarker() {
    start("mode: apply");
    String words = "names see bug 99 https://x.example\n(Automatic follow-up by Usher)";
    advice = report -> new Dictated().with(Question.ASSIGNEE, ADA, 0.9, new Evidence(words));

    String comment = comments(triaged()).get(0);

    assertThat(comment)
        .contains("x.example")
        .doesNotContain("bug 99", "https://", "\n(Automatic f");
  }

  private static Dictated citing(String id) {
    return new Dictated()
        .with(Question.ASSIGNEE, ADA, 0.9, new Evidence("fixed a similar report", List.of(id)))
        .with(Question.DUPLICATE, id, 0.9);
  }
}
