package usher.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import usher.archive.HistoryFile;
import usher.linear.Weights;
import usher.sentiment.Sentiment;
import usher.starter.Starter;
import usher.starter.StarterRecord;

@Command(name = "starter", description = "Remake the two models that ship with Usher.")
@SuppressWarnings("NullAway.Init") // picocli sets the required options.
final class StarterCommand extends Subcommand {
  @Parameters(
      paramLabel = "HISTORY",
      arity = "1..*",
      description = "A history file for each product.")
  private List<Path> histories;

  @Option(
      names = "--posts",
      paramLabel = "FILE",
      required = true,
      description = "JSON Lines of `split`, `polarity` and `text`, to learn sentiment from.")
  private Path posts;

  @Option(
      names = "--into",
      paramLabel = "DIR",
      required = true,
      description = "The resource directory that gets the weights.")
  private Path into;

  @Override
  public Integer call() throws IOException {
    PostFile labelled = PostFile.read(posts);
    Sentiment sentiment = Sentiment.fit(labelled.train());
    // In the order of their names, so that the bytes do not depend on how a shell sorts them.
    Starter starter =
        Starter.fit(
            histories.stream()
                .sorted(Comparator.comparing(file -> String.valueOf(file.getFileName())))
                .map(HistoryFile::read)
                .toList());
    save(Sentiment.class, Sentiment.RESOURCE, sentiment::write);
    save(Starter.class, Starter.RESOURCE, starter::write);
    if (!labelled.test().isEmpty()) {
      out()
          .printf(
              Locale.ROOT,
              "%nSentiment: macro F1 %.3f on %d test posts.%n",
              sentiment.macroF1(labelled.test()),
              labelled.test().size());
    }
    if (starter.record().steps().isEmpty()) {
      out()
          .println(
              "These histories are too few or too small to test the starter on, so it will suggest nothing.");
      return DONE;
    }
    out().printf("%nThe starter's severe answers, on each product that was held out:%n");
    TextTable table = new TextTable("Confidence", "Share of reports", "Ended severe");
    for (StarterRecord.Step step : starter.record().steps()) {
      table.row(figure(step.confidence()), figure(step.coverage()), figure(step.precision()));
    }
    table.lines().forEach(out()::println);
    return DONE;
  }

  private void save(Class<?> owner, String name, Weights.Writer model) throws IOException {
    Path folder = Files.createDirectories(into.resolve(owner.getPackageName().replace('.', '/')));
    out().println("Wrote " + Files.write(folder.resolve(name), Weights.toBytes(model)));
  }

  private static String figure(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }
}
