package usher.advisor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import usher.memory.FileMark;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Person;
import usher.report.ProjectProfile;
import usher.report.Report;
import usher.report.ReportBuilder;
import usher.report.Signature;

/**
 * Keeps several history files apart: each has its own ids and people, so each file's get a mark.
 * With one file, or a tracker, nothing is marked.
 */
public final class Origins {
  private final Map<String, String> marksByProduct;

  private Origins(Map<String, String> marksByProduct) {
    this.marksByProduct = marksByProduct;
  }

  static Origins of(List<Report> learned) {
    Map<String, String> marks = new HashMap<>();
    for (Report report : learned) {
      String mark = FileMark.of(report.id());
      if (!mark.isEmpty()) {
        marks.put(report.get(Field.PRODUCT), mark);
      }
    }
    return new Origins(marks);
  }

  /** A new report belongs with the file that holds its product. */
  Report place(Report report) {
    String mark = marksByProduct.get(report.get(Field.PRODUCT));
    return mark == null ? report : marked(report, mark, "");
  }

  /** An id or a login as its file has it. */
  public static String unmarked(String name) {
    return name.substring(FileMark.of(name).length());
  }

  /** A file's reports with its mark, which may be empty, and with Usher known as such. */
  static List<Report> fromFile(List<Report> reports, String mark) {
    String usher = usherIn(reports);
    return mark.isEmpty() && usher.isEmpty()
        ? reports
        : reports.stream().map(report -> marked(report, mark, usher)).toList();
  }

  /** An export holds Usher's own writes, which are no labels. Its account signed the most. */
  private static String usherIn(List<Report> reports) {
    return reports.stream()
        .flatMap(report -> report.comments().stream().filter(Signature.TRIAGE::ends).limit(1))
        .collect(Collectors.groupingBy(Comment::author, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse("");
  }

  private static Report marked(Report report, String mark, String usher) {
    UnaryOperator<String> person =
        login -> {
          if (!usher.isEmpty() && login.equals(usher)) {
            return ProjectProfile.USHER_IN_FILES;
          }
          return Person.isHuman(login) ? mark + login : login;
        };
    ReportBuilder marked = report.toBuilder().id(mark + report.id());
    report
        .fields()
        .forEach((field, value) -> marked.set(field, marked(field, value, mark, person)));
    List<Change> history =
        report.changes().stream()
            .map(
                c ->
                    new Change(
                        c.time(),
                        person.apply(c.author()),
                        c.field(),
                        marked(c.field(), c.from(), mark, person),
                        marked(c.field(), c.to(), mark, person)))
            .toList();
    return marked
        .reporter(person.apply(report.reporter()))
        .history(report.history() == null ? null : history)
        .comments(report.comments().stream().map(c -> c.by(person.apply(c.author()))).toList())
        .attachments(
            report.attachments().stream().map(a -> a.by(person.apply(a.author()))).toList())
        .realNames(
            report.realNames().entrySet().stream()
                .collect(Collectors.toMap(e -> person.apply(e.getKey()), Map.Entry::getValue)))
        .build();
  }

  private static String marked(
      Field field, String value, String mark, UnaryOperator<String> person) {
    return switch (field) {
      case ASSIGNEE -> person.apply(value);
      case WATCHERS -> Report.entries(value).stream().map(person).collect(Collectors.joining(", "));
      case DUPLICATE_OF -> value.isEmpty() ? value : mark + value;
      default -> value;
    };
  }
}
