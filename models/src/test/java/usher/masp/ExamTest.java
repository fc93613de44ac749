package usher.masp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.ProjectProfile;
import usher.report.Report;
import usher.report.SeverityScale;
import usher.score.Guess;

class ExamTest {
  private static final ProjectProfile PROFILE =
      new ProjectProfile(
          SeverityScale.ofOrdered(List.of("major", "normal", "minor"), "normal"),
          List.of(),
          Set.of(),
          Set.of(),
          "");

  @Test
  void learnsNoLabelAndNoCommentFromTheFuture() {
    List<Report> history =
        List.of(report(1, 2, "major"), report(3, 50, "minor"), report(20, 21, "minor"));

    Exam exam = Exam.inTime(new Chronicle(history, PROFILE), Instant.ofEpochSecond(10));

    assertThat(exam.lessons())
        .singleElement()
        .matches(lesson -> lesson.severe() && lesson.aspects().importance() == 0);
    assertThat(exam.questions())
        .singleElement()
        .matches(asked -> !asked.severe() && asked.aspects().importance() == 1);
  }

  @Test
  void aHeldOutProductTeachesNothing() {
    Chronicle severe =
        new Chronicle(List.of(report(1, 2, "major"), report(3, 4, "normal")), PROFILE);
    Chronicle mild = new Chronicle(List.of(report(1, 2, "minor")), PROFILE);

    Exam exam = Exam.leavingOut(0, List.of(severe, mild));

    assertThat(exam.lessons()).extracting(Masp.Case::severe).containsExactly(false);
    assertThat(exam.questions()).extracting(Masp.Case::severe).containsExactly(true);
  }

  @Test
  void gradesAsThePaperDoes() {
    Grades grades =
        Grades.of(
            List.of(
                new Guess(0.9, true),
                new Guess(0.6, true),
                new Guess(0.7, false),
                new Guess(0.1, false)));

    assertThat(grades.figures().stream().mapToDouble(figure -> figure).toArray())
        .containsExactly(
            new double[] {0.75, 2.0 / 3, 1, 0.8, 2 / Math.sqrt(12), 0.75}, within(1e-9));
  }

  private static Report report(int filed, int rated, String level) {
    Instant then = Instant.ofEpochSecond(rated);
    return Report.builder("" + filed, Instant.ofEpochSecond(filed))
        .reporter("ada")
        .set(Field.SUMMARY, "menu")
        .set(Field.SEVERITY, level)
        .lastChanged(then)
        .comments(List.of(new Comment("1", then, "bob", "", false)))
        .history(List.of(new Change(then, "bob", Field.SEVERITY, "normal", level)))
        .build();
  }
}
