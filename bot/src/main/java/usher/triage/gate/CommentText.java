package usher.triage.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import usher.advice.Question;
import usher.advice.Suggestion;
import usher.report.Field;
import usher.report.SeverityScale;
import usher.store.Answer;
import usher.store.Write;

/** The comment: what was set or is suggested, how sure Usher is, why, and how to overrule it. */
record CommentText(Situation situation, List<Answer> answers, Map<Field, String> fields) {

  String text() {
    List<String> lines = new ArrayList<>();
    if (situation.nextWrite() == Write.Kind.FOLLOW_UP) {
      lines.add("The stack trace that was added changes the answer.");
    }
    for (Answer answer : answers) {
      if (answer.isOffered()) {
        lines.add(answer.isSet() ? set(answer) : suggested(answer));
        why(answer).ifPresent(lines::add);
      }
    }
    int copies = situation.store().tickets().copiesOf(situation.id());
    if (copies > 0) {
      lines.add(
          "The same crash has been reported %s since."
              .formatted(copies == 1 ? "once more" : copies + " more times"));
    }
    lines.add("");
    lines.add(
        answers.stream().anyMatch(Answer::isSet)
            ? "If this is wrong, just change the field. Usher will leave it to you, and learn from it."
            : "These are only suggestions. Set the fields as you see fit, and Usher will learn from it.");
    lines.add(Marker.of(situation.nextWrite()).text);
    return String.join("\n", lines);
  }

  private String set(Answer answer) {
    String value = literal(answer.value());
    String was = situation.report().get(answer.question().field());
    String from = was.isEmpty() ? "" : " from " + literal(was);
    String sure = percent(answer.proposal().confidence()) + " sure";
    return switch (answer.question()) {
      case SEVERITY ->
          "%s the severity%s to %s (%s%s).%s"
              .formatted(verb(was, answer.value()), from, value, sure, side(answer.value()), priority());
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
    String list = (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " or ") + names.get(last);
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

  private Optional<String> why(Answer answer) {
    List<Suggestion> offered = answer.proposal().suggestions();
    String reasons =
        offered.get(0).evidence().stream()
            .map(evidence -> evidence.text(this::literal, situation.project().tracker()::cite))
            .collect(Collectors.joining("; "));
    String which = offered.size() > 1 ? " the first" : "";
    return reasons.isEmpty()
        ? Optional.empty()
        : Optional.of("  Why" + which + ": " + reasons + ".");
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
    return answer.question() == Question.DUPLICATE
        ? situation.project().tracker().cite(value)
        : literal(value);
  }

  private String literal(String text) {
    return situation.project().tracker().literal(text.replaceAll("\\R", " "));
  }

  /** Usher is never certain, so it never rounds up to that. */
  private static String percent(double probability) {
    return Math.min(99, Math.round(100 * probability)) + "%";
  }
}
