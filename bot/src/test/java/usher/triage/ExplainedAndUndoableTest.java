package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import usher.advice.Evidence;
import usher.advice.Question;
import usher.advisor.Histories;
import usher.advisor.Origins;
import usher.advisor.Replay;
import usher.report.Field;
import usher.report.Report;
import usher.sandbox.Fault;
import usher.store.FieldChange;
import usher.store.FieldChange.Verdict;
import usher.store.Write;

class ExplainedAndUndoableTest extends Story {
  private static final Undo.Selection ALL =
      new Undo.Selection(Optional.empty(), Optional.empty(), Optional.empty());

  @Test
  @Tag(BUGZILLA_ONLY)
  void anExplanationGivesTheActionTheEvidenceAndWhatCameOfItWithNoRequest() {
    start("mode: apply");
    advice =
        report ->
            new Dictated()
                .with(Question.SEVERITY, "major", 0.1)
                .with(Question.ASSIGNEE, ADA, 0.85, new Evidence("fixes most of Basket"));
    String id = triaged();
    tracker.change(id, TOM, Field.ASSIGNEE, BOB);
    poll();
    open(configuration("mode: apply"), clock);
    int requests = tracker.requests();

    assertThat(String.join("\n", shop().explain(id)))
        .containsSubsequence(
            "2026-03-02T09:06:00Z triaged: set assignee to " + ADA,
            "severity: held (not sure at all)",
            "85% " + ADA,
            "fixes most of Basket",
            "| Assigned to Ada",
            "The change of assignee from " + NOBODY + " to " + ADA + " is corrected.");
    assertThat(shop().explain("404")).isEmpty();
    assertThat(tracker.requests()).isEqualTo(requests);
  }

  @Test
  @Tag(BUGZILLA_ONLY)
  void undoRestoresEveryFieldOnceEvenWhilePausedAndUsherDoesNotSetThemAgain() {
    tracker.addTag("ushered");
    start("mode: apply", "priorities: {critical: High}", "mark: {tag: ushered}");
    String id = file();
    Map<Field, String> filed = tracker.report(id).fields();
    poll();
    store.pause().begin(clock.instant());

    List<Reversal> preview = shop().undo().preview(Undo.Selection.of(id));
    assertThat(preview).hasSize(4);
    assertThat(tracker.writes()).isOne();
    assertThat(shop().undo().apply(preview)).allMatch(Reversal::isPossible);
    store.pause().end();
    poll();

    assertThat(tracker.report(id).fields()).isEqualTo(filed);
    assertThat(shop().undo().preview(ALL)).isEmpty();
    assertThat(tracker.writes()).isEqualTo(2);
  }

  @Test
  @Tag(BUGZILLA_ONLY)
  void aBulkUndoTakesATimeRangeAndSparesWhatAPersonChangedEvenSinceThePreview() {
    start("mode: apply");
    String before = triaged();
    Instant from = clock.instant().plusSeconds(1);
    String reassigned = triaged();
    String chosenAgain = triaged();
    tracker.change(chosenAgain, TOM, Field.SEVERITY, "major");
    tracker.change(chosenAgain, TOM, Field.SEVERITY, "critical");
    Undo undo = shop().undo();
    List<Reversal> preview =
        undo.preview(new Undo.Selection(Optional.empty(), Optional.of(from), Optional.empty()));
    tracker.change(reassigned, TOM, Field.ASSIGNEE, BOB);

    assertThat(undo.apply(preview))
        .extracting(Reversal::describe)
        .containsExactly(
            "2: assignee stays, since tom@example.org has changed it",
            "2: severity from critical back to normal",
            "3: assignee from ada@example.org back to nobody@example.org",
            "3: severity stays, since tom@example.org has changed it");
    assertThat(Stream.of(before, reassigned, chosenAgain).map(id -> value(id, Field.ASSIGNEE)))
        .containsExactly(ADA, BOB, NOBODY);
  }

  @Test
  void anUndoThatFailedSaysSoAndCanBeRepeated() {
    start("mode: apply");
    String id = triaged();
    Undo undo = shop().undo();
    tracker.failNextWrite(Fault.TIMEOUT_BEFORE);

    assertThat(undo.apply(undo.preview(ALL))).noneMatch(Reversal::isPossible);
    assertThat(undo.apply(undo.preview(ALL))).hasSize(2).allMatch(Reversal::isPossible);

    assertThat(value(id, Field.SEVERITY)).isEqualTo("normal");
  }

  @Test
  void aWriteIsPendingUntilSomeoneOtherThanTheReporterWorksTheReport() {
    start("mode: apply");
    String id = triaged();
    clock.pass(Duration.ofMinutes(1));
    tracker.comment(id, RITA, "Any news?");
    tracker.change(id, BOB, Field.WATCHERS, BOB);
    poll();
    assertThat(verdicts(id)).containsOnly(Verdict.PENDING);

    tracker.comment(id, ADA, "Mine.");
    poll();
    assertThat(verdicts(id)).containsOnly(Verdict.CONFIRMED);

    tracker.change(id, ADA, Field.ASSIGNEE, BOB);
    tracker.change(id, ADA, Field.SEVERITY, "major");
    poll();
    assertThat(verdicts(id)).containsExactly(Verdict.CORRECTED, Verdict.CONFIRMED);
  }

  @Test
  void aFieldThatPeopleKeepCorrectingDropsBackToSuggestingForATime() {
    start("mode: apply");
    List<String> ids = Stream.generate(this::file).limit(5).toList();
    poll();
    ids.forEach(id -> tracker.change(id, TOM, Field.ASSIGNEE, BOB));

    String next = triaged();
    clock.pass(Duration.ofDays(91));
    String muchLater = triaged();

    assertThat(value(next, Field.SEVERITY)).isEqualTo("critical");
    assertThat(value(next, Field.ASSIGNEE)).isEqualTo(NOBODY);
    assertThat(held(next)).contains("people kept only 0 of Usher's last 5");
    assertThat(value(muchLater, Field.ASSIGNEE)).isEqualTo(ADA);
  }

  /** The assignee's, then the severity's. */
  private List<Verdict> verdicts(String id) {
    Write write = stored().writes().of(id).get(0);
    return stored().fieldChanges().of(write).stream().map(FieldChange::verdict).toList();
  }

  @Test
  void anExportedHistoryDoesNotTeachUsherItsOwnWrites() {
    start("mode: apply");
    String pending = triaged();
    String confirmed = triaged();
    clock.pass(Duration.ofMinutes(1));
    tracker.comment(confirmed, TOM, comments(confirmed).get(0));
    poll();
    List<Report> export = new ArrayList<>();
    stored().reports().forEach(export::add);

    for (List<List<Report>> files : List.of(List.of(export), List.of(export, List.<Report>of()))) {
      Replay replay = new Replay(Histories.knowledge(files), Instant.MAX, read -> {});
      replay.advanceTo(Instant.MAX);

      assertThat(replay.filings())
          .map(report -> replay.memory().dossier(report.id()).orElseThrow())
          .map(dossier -> Origins.unmarked(dossier.id()) + " " + dossier.progress().severity())
          .containsExactly(pending + " ", confirmed + " critical");
    }
  }
}
