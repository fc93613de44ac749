package usher.triage.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import usher.advice.Evidence;
import usher.advice.Suggestion;
import usher.config.CommentTemplate;
import usher.report.Field;
import usher.report.Report;
import usher.report.SeverityScale;
import usher.store.Answer;
import usher.store.Write;

/** The comment: what was set or is suggested, how sure Usher is, why, and how to overrule it. */
record CommentText(
    Situation situation, List<Answer> answers, Map<Field, String> fields, Accounts accounts) {

  /** The marker is no part of the template, so that no wording can lose it. */
  String text() {
    return situation.rules().comment().fill(this::part)
        + "\n"
        + Marker.of(situation.nextWrite()).text;
  }

  private String part(CommentTemplate.Part part) {
    Report report = situation.report();
    return switch (part) {
      case FINDINGS -> findings();
      case CLOSING ->
          answers.stream().anyMatch(Answer::isSet)
              ? "If this is wrong, change the field. Usher will leave it to you, and learn."
              : "These are only suggestions. Usher learns from what you choose.";
      case ID -> situation.project().tracker().cite(report.id());
      case SUMMARY -> literal(report.summary());
      case REPORTER -> literal(accounts.nameOf(report.reporter()));
      case PRODUCT -> literal(report.get(Field.PRODUCT));
      case COMPONENT -> literal(fields.getOrDefault(Field.COMPONENT, report.get(Field.COMPONENT)));
    };
  }

  private String findings() {
    List<String> lines = new ArrayList<>();
    if (situation.nextWrite() == Write.Kind.FOLLOW_UP) {
      lines.add("The stack trace that was added changes the answer.");
    }
    for (Answer answer : answers) {
      if (answer.isOffered()) {
        lines.addAll(withReasons(answer.isSet() ? set(answer) : suggested(answer), answer));
      }
    }
    int copies = situation.store().tickets().copiesOf(situation.id());
    if (copies > 0) {
      lines.add(
          "The same crash has been reported %s since."
              .formatted(copies == 1 ? "once more" : copies + " more times"));
    }
    return String.join("\n", lines);
  }

  private String set(Answer answer) {
    String value = name(answer, answer.value());
    String was = situation.report().get(answer.question().field());
    String from = was.isEmpty() ? "" : " from " + literal(was);
    String sure = percent(answer.proposal().confidence()) + " sure";
    return switch (answer.question()) {
      case SEVERITY ->
          "%s the severity%s to %s (%s%s).%s"
              .formatted(
                  verb(was, answer.value()), from, value, sure, side(answer.value()), priority());
      case COMPONENT -> "Moved%s to %s (%s).".formatted(from, value, sure);
      case ASSIGNEE, DUPLICATE -> "Assigned to %s (%s).".formatted(value, sure);
    };
  }

  private String suggested(Answer answer) {
    List<String> names =
        answer.proposal().suggestions().stream()
            .map(one -> name(answer, one.value()) + " (" + percent(one.probability()) + ")")
            .toList();
    int last = names.size() - 1;
    String list =
        (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " or ") + names.get(last);
    return switch (answer.question()) {
      case SEVERITY ->
          "Suggested severity: %s (%s sure%s)."
              .formatted(
                  literal(answer.value()),
                  percent(answer.proposal().confidence()),
                  side(answer.value()));
      case COMPONENT -> "Suggested component: " + list + ".";
      case ASSIGNEE -> "Suggested assignee: " + list + ".";
      case DUPLICATE -> "May be a duplicate of " + list + ".";
    };
  }

  /**
   * One reason a line, since trackers wrap long lines badly. A dash would start Markdown's list.
   */
  private List<String> withReasons(String line, Answer answer) {
    List<Suggestion> offered = answer.proposal().suggestions();
    List<Evidence> reasons = offered.get(0).evidence();
    String why = offered.size() > 1 ? " Why the first:" : " Why:";
    List<String> lines = new ArrayList<>(List.of(reasons.isEmpty() ? line : line + why));
    for (Evidence reason : reasons) {
      lines.add("  • " + reason.text(this::literal, situation.project().tracker()::cite));
    }
    return lines;
  }

  private String priority() {
    String priority = fields.get(Field.PRIORITY);
    return priority == null ? "" : " The priority is now " + literal(priority) + ".";
  }

  private String verb(String from, String to) {
    SeverityScale scale = situation.site().profile().scale();
    if (scale.rank(from) < 0 || scale.rank(to) < 0) {
      return "Changed";
    }
    return scale.rank(to) < scale.rank(from) ? "Raised" : "Lowered";
  }

  /** What Usher is sure of is the side of the scale, not the very level. */
  private String side(String level) {
    SeverityScale scale = situation.site().profile().scale();
    return switch (scale.side(level)) {
      case SEVERE -> " that it is above " + literal(scale.middle());
      case MILD -> " that it is below " + literal(scale.middle());
      case ORDINARY, OUTSIDE -> "";
    };
  }

  private String name(Answer answer, String value) {
    return switch (answer.question()) {
      case DUPLICATE -> situation.project().tracker().cite(value);
      case ASSIGNEE -> literal(accounts.nameOf(value));
      case SEVERITY, COMPONENT -> literal(value);
    };
  }

  private String literal(String text) {
    return situation.project().tracker().literal(text.replaceAll("\\R", " "));
  }

  /** Usher is never certain, so it never rounds up to that. */
  private static String percent(double probability) {
    return Math.min(99, Math.round(100 * probability)) + "%";
  }
}
