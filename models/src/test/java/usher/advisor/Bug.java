package usher.advisor;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Report;
import usher.report.Resolution;

/** One made-up report's life, told in order. Each step after its filing comes about a day later. */
public record Bug(Report report) {
  public static final String NOBODY = "nobody@example.org";
  public static final String RITA = "rita@example.org";

  /** With every field as the tracker's form leaves it. */
  public static Bug filed(int id, Instant time, String summary) {
    return new Bug(
        Report.builder(String.valueOf(id), time)
            .reporter(RITA)
            .set(Field.SUMMARY, summary)
            .set(Field.PRODUCT, "Shop")
            .set(Field.COMPONENT, "Untriaged")
            .set(Field.SEVERITY, "normal")
            .set(Field.ASSIGNEE, NOBODY)
            .build());
  }

  /** As the reporter filled it in. */
  public Bug with(Field field, String value) {
    return new Bug(report.toBuilder().set(field, value).build());
  }

  public Bug by(String reporter) {
    return new Bug(report.toBuilder().reporter(reporter).build());
  }

  public Bug saying(String description) {
    return new Bug(report.toBuilder().description(description).build());
  }

  /** Described by a stack trace that ends in this method. */
  public Bug crashingIn(String method) {
    return saying(
        """
        java.lang.IllegalStateException: no price
        \tat shop.till.Drawer.%s(Drawer.java:88)
        \tat shop.till.Till.ring(Till.java:41)
        \tat shop.web.Router.route(Router.java:12)
        """
            .formatted(method));
  }

  public Bug changed(String author, Field field, String value) {
    Change change = new Change(next(), author, field, report.get(field), value);
    return new Bug(
        report.toBuilder()
            .set(field, value)
            .history(plus(report.changes(), change))
            .lastChanged(next())
            .build());
  }

  public Bug commented(String author, String text) {
    Comment comment = new Comment("c" + report.comments().size(), next(), author, text, false);
    return new Bug(
        report.toBuilder().comments(plus(report.comments(), comment)).lastChanged(next()).build());
  }

  public Bug patched(String author) {
    Attachment patch = new Attachment("p", next(), author, "fix.diff", "", 9, true, false, "");
    return new Bug(report.toBuilder().attachments(List.of(patch)).lastChanged(next()).build());
  }

  public Bug resolved(String author) {
    return changed(author, Field.RESOLUTION, Resolution.FIXED);
  }

  public Bug fixedBy(String person) {
    return changed(person, Field.ASSIGNEE, person).resolved(person);
  }

  public Bug duplicateOf(int original, String author) {
    return changed(author, Field.RESOLUTION, Resolution.DUPLICATE)
        .with(Field.DUPLICATE_OF, String.valueOf(original));
  }

  private Instant next() {
    return report.lastChanged().plus(Duration.ofHours(25));
  }

  private static <T> List<T> plus(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
