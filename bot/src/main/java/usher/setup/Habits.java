package usher.setup;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Component;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;

/**
 * What is usual in some reports.
 *
 * @param sample the newest ones
 */
public record Habits(List<Report> sample) {
  /** Usher learns from and cites what the audience sees, so a mere majority must not make one. */
  private static final double NEARLY_ALL = 0.9;

  /** Fewer reports say too little about a product or an account. */
  private static final int TELLING = 10;

  private static final int USUAL_YEARS = 3;
  private static final double DAYS_A_YEAR = 365;

  Habits in(Collection<String> products) {
    Set<String> names = Set.copyOf(products);
    return new Habits(
        sample.stream().filter(report -> names.contains(report.get(Field.PRODUCT))).toList());
  }

  /** The groups that nearly all are restricted to; absent if they differ. */
  Optional<Set<String>> audience() {
    return sample.stream()
        .collect(Collectors.groupingBy(Report::audience, Collectors.counting()))
        .entrySet()
        .stream()
        .filter(same -> same.getValue() >= NEARLY_ALL * sample.size())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  boolean isTelling() {
    return sample.size() >= TELLING;
  }

  /** Default assignees who hold many reports and have never done a thing. */
  List<String> idleAssignees(List<Component> components) {
    Set<String> active = sample.stream().flatMap(Habits::actors).collect(Collectors.toSet());
    return components.stream()
        .map(Component::defaultAssignee)
        .distinct()
        .filter(login -> Person.isHuman(login) && !active.contains(login))
        .filter(
            login ->
                sample.stream()
                        .filter(report -> report.asFiled().get(Field.ASSIGNEE).equals(login))
                        .count()
                    >= TELLING)
        .sorted()
        .toList();
  }

  /** Enough years to hold the sample, and the usual number before its newest report. */
  long yearsOfHistory(Instant now) {
    DoubleSummaryStatistics ages =
        sample.stream()
            .mapToDouble(report -> Duration.between(report.filed(), now).toDays() / DAYS_A_YEAR)
            .summaryStatistics();
    return sample.isEmpty()
        ? USUAL_YEARS
        : Math.max(USUAL_YEARS + Math.round(Math.max(0, ages.getMin())), (long) ages.getMax() + 1);
  }

  private static Stream<String> actors(Report report) {
    return Stream.of(
            Stream.of(report.reporter()),
            report.comments().stream().map(Comment::author),
            report.attachments().stream().map(Attachment::author),
            report.changes().stream().map(Change::author))
        .flatMap(logins -> logins);
  }
}
