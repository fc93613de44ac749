package usher.cli;

import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import usher.advisor.Histories;
import usher.backtest.Backtest;
import usher.masp.Aspect;
import usher.masp.Chronicle;
import usher.masp.Exam;
import usher.masp.Masp;
import usher.report.Report;
import usher.triage.Progress;

/** {@code backtest --masp}: the published network alone, in place of Usher's own answers. */
final class MaspOption {
  private static final Set<String> MEANINGLESS =
      Set.of("--predictions", "--html", "--repo", "--rev");

  @Option(
      names = "--masp",
      paramLabel = "ASPECTS",
      split = ",",
      description =
          "Test MASP alone, with these of Content, Sentiment, Quality and Reporter, such as CSQR,CS."
              + " Of several files, each is held out in turn.")
  private List<String> subsets = List.of();

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec(Spec.Target.MIXEE)
  private CommandSpec backtest;

  boolean isGiven() {
    return !subsets.isEmpty();
  }

  int run(Sources sources, @Nullable Instant from, Subcommand command) {
    List<Set<Aspect>> chosen = subsets.stream().map(MaspOption::aspects).toList();
    List<List<Report>> files = read(sources, from, command);
    List<Chronicle> products =
        files.stream()
            .map(file -> new Chronicle(file, Histories.knowledge(List.of(file)).profile()))
            .toList();
    List<List<Row>> rows = chosen.stream().<List<Row>>map(subset -> new ArrayList<>()).toList();
    try (Progress.Bar bar = command.progress().start("Training MASP")) {
      for (int i = 0; i < files.size(); i++) {
        List<Report> file = files.get(i);
        String name = String.valueOf(sources.files().get(i).getFileName());
        Exam exam =
            files.size() > 1
                ? Exam.leavingOut(i, products)
                : Exam.inTime(
                    products.get(0),
                    from != null
                        ? from
                        : Backtest.lastQuarter(file.stream().map(Report::filed).toList()));
        requireBothSides(exam.lessons(), "learn from", name);
        requireBothSides(exam.questions(), "test on", name);
        for (int j = 0; j < chosen.size(); j++) {
          rows.get(j)
              .add(new Row(name, exam.questions().size(), exam.sit(chosen.get(j)).figures()));
          bar.at((long) i * chosen.size() + j + 1, (long) files.size() * chosen.size());
        }
      }
    }
    table(rows).lines().forEach(command.out()::println);
    return Subcommand.DONE;
  }

  private List<List<Report>> read(Sources sources, @Nullable Instant from, Subcommand command) {
    for (OptionSpec option : backtest.commandLine().getParseResult().matchedOptions()) {
      if (MEANINGLESS.contains(option.longestName())) {
        throw new BadInput(
            "--masp prints only its own table. Leave out " + option.longestName() + ".");
      }
    }
    List<List<Report>> files = sources.read(command);
    if (files.isEmpty() || files.stream().anyMatch(List::isEmpty)) {
      throw new BadInput(
          "--masp needs history files with reports in each. `usher export` writes one.");
    }
    if (files.size() > 1 && from != null) {
      throw new BadInput("--masp holds out each of several files whole. Leave out --from.");
    }
    return files;
  }

  private static Set<Aspect> aspects(String letters) {
    Set<Aspect> aspects = EnumSet.allOf(Aspect.class);
    aspects.removeIf(aspect -> letters.toUpperCase(Locale.ROOT).indexOf(aspect.letter()) < 0);
    if (aspects.isEmpty() || aspects.size() != letters.strip().length()) {
      throw new BadInput(
          "--masp takes some of the letters C, S, Q and R, each once, not `%s`."
              .formatted(letters));
    }
    return aspects;
  }

  private static void requireBothSides(List<Masp.Case> cases, String purpose, String name) {
    if (cases.stream().map(Masp.Case::severe).distinct().count() < 2) {
      throw new BadInput(
          "MASP needs both severe and mild reports to %s, and lacks them for %s. Give it a longer history."
              .formatted(purpose, name));
    }
  }

  private record Row(String name, int reports, List<Double> figures) {
    static Row mean(List<Row> rows) {
      return new Row(
          "Mean",
          rows.stream().mapToInt(Row::reports).sum(),
          IntStream.range(0, rows.get(0).figures().size())
              .mapToObj(
                  i ->
                      rows.stream()
                          .mapToDouble(row -> row.figures().get(i))
                          .average()
                          .orElseThrow())
              .toList());
    }

    String[] cells(String label) {
      return Stream.concat(
              Stream.of(label, String.valueOf(reports)),
              figures.stream().map(figure -> String.format(Locale.ROOT, "%.3f", figure)))
          .toArray(String[]::new);
    }
  }

  private TextTable table(List<List<Row>> bySubset) {
    TextTable table =
        new TextTable("MASP", "Reports", "Accuracy", "Precision", "Recall", "F1", "MCC", "AUC");
    for (int j = 0; j < bySubset.size(); j++) {
      String letters = subsets.get(j).strip().toUpperCase(Locale.ROOT);
      List<Row> rows = bySubset.get(j);
      if (rows.size() == 1) {
        table.row(rows.get(0).cells(letters));
      } else {
        Stream.concat(rows.stream(), Stream.of(Row.mean(rows)))
            .forEach(row -> table.row(row.cells(letters + " " + row.name())));
      }
    }
    return table;
  }
}
