package usher.triage.gate;

import java.util.Optional;
import usher.report.Comment;
import usher.report.Report;
import usher.report.Signature;
import usher.store.Write;
import usher.triage.intake.Project;

/** The last line of Usher's comments, by which it knows them on the tracker. */
enum Marker {
  TRIAGE(Write.Kind.TRIAGE, Signature.TRIAGE),
  FOLLOW_UP(Write.Kind.FOLLOW_UP, Signature.FOLLOW_UP);

  final Write.Kind kind;
  final String text;
  private final Signature signature;

  Marker(Write.Kind kind, Signature signature) {
    this.kind = kind;
    this.signature = signature;
    text = signature.text();
  }

  static Marker of(Write.Kind kind) {
    return kind == Write.Kind.FOLLOW_UP ? FOLLOW_UP : TRIAGE;
  }

  /** Anyone can paste the line, so the author counts too. */
  Optional<Comment> findIn(Report report, Project project) {
    return report.comments().stream()
        .filter(comment -> project.isUsher(comment.author()))
        .filter(signature::ends)
        .findFirst();
  }
}
