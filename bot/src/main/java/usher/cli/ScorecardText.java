package usher.cli;

import static usher.score.Numbers.count;
import static usher.score.Numbers.score;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import usher.advice.Question;
import usher.backtest.Baselines;
import usher.backtest.FieldScore;
import usher.backtest.Scorecard;
import usher.backtest.Shortfalls;
import usher.backtest.Verdict;
import usher.score.Estimate;
import usher.scorecard.AccuracyRow;
import usher.scorecard.Phrases;

/** A scorecard for the terminal. The verdict comes last, where the eye lands. */
final class ScorecardText {
  private ScorecardText() {}

  static List<String> lines(String name, Scorecard card) {
    List<List<String>> blocks = new ArrayList<>();
    blocks.add(List.of(Printable.line(name) + ": " + Phrases.scope(card)));
    blocks.add(accuracy(List.of(card.field(Question.SEVERITY))));
    blocks.add(
        accuracy(card.fields().stream().filter(f -> f.question() != Question.SEVERITY).toList()));
    blocks.add(actions(card));
    blocks.add(List.of(Phrases.wanted(card), Phrases.comments(card)));
    blocks.add(shortfalls(card));
    blocks.add(verdict(Verdict.of(card)));
    return blocks.stream()
        .filter(block -> !block.isEmpty())
        .flatMap(block -> Stream.concat(Stream.of(""), block.stream()))
        .skip(1)
        .toList();
  }

  /** Of fields that are measured alike. */
  private static List<String> accuracy(List<FieldScore> fields) {
    List<FieldScore> measured = fields.stream().filter(f -> f.accuracy().isPresent()).toList();
    if (measured.isEmpty()) {
      return List.of();
    }
    TextTable table =
        new TextTable(cells("", "Reports", AccuracyRow.headings(measured.get(0)).stream()));
    for (FieldScore field : measured) {
      for (AccuracyRow row : AccuracyRow.of(field)) {
        String title = field.question().title() + (row.crashes() ? ", crashes alone" : "");
        table.row(
            cells(
                row.baseline() ? "  " + Baselines.name(field.question()) : title,
                row.baseline() ? "" : count(row.reports()),
                row.figures().stream().map(ScorecardText::figure)));
      }
    }
    return table.lines();
  }

  private static String[] cells(String first, String second, Stream<String> rest) {
    return Stream.concat(Stream.of(first, second), rest).toArray(String[]::new);
  }

  private static String figure(Estimate estimate) {
    return score(estimate.value()) + " ±" + score((estimate.high() - estimate.low()) / 2);
  }

  private static List<String> actions(Scorecard card) {
    TextTable table = new TextTable("", "Changed", "Right", "Suggested", "Right");
    for (FieldScore field : card.fields()) {
      table.row(
          field.question().title(),
          Phrases.share(field.set()),
          Phrases.precision(field.set()),
          Phrases.share(field.suggested()),
          Phrases.precision(field.suggested()));
    }
    return table.lines();
  }

  private static List<String> shortfalls(Scorecard card) {
    List<String> found = Shortfalls.of(card);
    return found.isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of("What it cannot yet do:"), found.stream().map(each -> "  " + each))
            .toList();
  }

  private static List<String> verdict(Verdict verdict) {
    return Stream.concat(
            Stream.of(verdict.trust().advice() + " " + verdict.reason()),
            verdict.settings().stream().map(setting -> "  " + setting))
        .toList();
  }
}
