package usher.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;
import usher.config.Spelling;
import usher.report.Report;
import usher.tracker.Query;

/** The products that {@code usher init} is to take: by its options, or else by a question. */
final class ProductChoice {
  @Option(
      names = {"--product", "--project"},
      paramLabel = "NAME",
      description = "A product or project to take. Repeat it for more.")
  private List<String> named = new ArrayList<>();

  @Option(names = "--all", description = "Take all that Usher's account can see.")
  private boolean all;

  Query among(List<String> products, Questions questions) throws IOException {
    if (products.isEmpty()) {
      throw new BadInput(
          "Usher's account sees no product or project. Have it given access to one.");
    }
    if (all || named.contains("*")) {
      return new Query(List.of());
    }
    if (!named.isEmpty()) {
      return new Query(
          named.stream().map(name -> spelled(name.strip(), products)).distinct().toList());
    }
    if (products.size() == 1) {
      return new Query(products);
    }
    String menu =
        IntStream.range(0, products.size())
            .mapToObj(i -> "%4d  %s\n".formatted(i + 1, Printable.line(products.get(i))))
            .collect(Collectors.joining());
    String question =
        menu + "Which should Usher take? Give numbers or names with commas, or `all`:";
    while (true) {
      String answer =
          questions
              .ask(question)
              .orElseThrow(
                  () ->
                      new BadInput(
                          menu + "Choose among these with --product NAME, or give --all."));
      try {
        return answer.matches("(?i)all|\\*") ? new Query(List.of()) : answered(answer, products);
      } catch (BadInput slip) {
        question = slip.getMessage() + " Try again:";
      }
    }
  }

  private static Query answered(String answer, List<String> products) {
    List<String> entries =
        Report.entries(answer.matches("[0-9 ,]+") ? answer.replace(' ', ',') : answer);
    if (entries.isEmpty()) {
      throw new BadInput("That names none.");
    }
    return new Query(
        entries.stream()
            .map(entry -> numbered(entry, products).orElseGet(() -> spelled(entry, products)))
            .distinct()
            .toList());
  }

  private static Optional<String> numbered(String entry, List<String> products) {
    return entry.matches("[1-9][0-9]{0,8}")
        ? products.stream().skip(Long.parseLong(entry) - 1).findFirst()
        : Optional.empty();
  }

  private static String spelled(String name, List<String> products) {
    return products.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "Usher sees no product `" + name + "`" + Spelling.hint(name, products)));
  }
}
