package usher.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import usher.advice.Advice;
import usher.advice.Question;
import usher.advice.Suggestion;
import usher.advisor.Origins;
import usher.report.Report;

/** The advice on one report, for a person to read. */
final class AdviceText {
  private static final int MOST_SHOWN = 3;
  private static final double WORTH_SHOWING = 0.05;

  private AdviceText() {}

  static List<String> lines(Report report, Advice advice, Map<Question, String> wouldSet) {
    List<String> lines = new ArrayList<>();
    lines.add("#" + report.id() + " " + report.summary());
    for (Question question : Question.values()) {
      List<Suggestion> likely =
          advice.suggestions(question).stream()
              .filter(one -> one.probability() >= WORTH_SHOWING)
              .limit(MOST_SHOWN)
              .toList();
      String label = question.title();
      if (likely.isEmpty()) {
        lines.add("  %-10s none is likely".formatted(label));
      }
      for (Suggestion one : likely) {
        String value = Origins.unmarked(one.value());
        lines.add(
            "  %-10s %2d%% %s%s"
                .formatted(
                    label,
                    Math.min(99, Math.round(100 * one.probability())),
                    question == Question.DUPLICATE ? cite(value) : value,
                    one.value().equals(wouldSet.get(question)) ? "  <- sure enough to set" : ""));
        one.evidence()
            .forEach(why -> lines.add(" ".repeat(19) + why.text(text -> text, AdviceText::cite)));
        label = "";
      }
    }
    return lines.stream().map(Printable::line).toList();
  }

  private static String cite(String id) {
    return "#" + Origins.unmarked(id);
  }
}
