package usher.advisor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import usher.memory.FileMark;
import usher.report.Change;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;
import usher.report.ReportBuilder;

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
    return mark == null ? report : marked(report, mark);
  }

  /** An id or a login as its file has it. */
  public static String unmarked(String name) {
    return name.substring(FileMark.of(name).length());
  }

  static Report fromFile(int file, Report report) {
    return marked(report, FileMark.forFile(file));
  }

  private static Report marked(Report report, String mark) {
    UnaryOperator<String> person = login -> Person.isHuman(login) ? mark + login : login;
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
