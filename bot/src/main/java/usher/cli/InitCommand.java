package usher.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import usher.config.ConfigException;
import usher.config.ConfigFile;
import usher.setup.Draft;
import usher.setup.Recognition;
import usher.setup.Survey;
import usher.tracker.Account;
import usher.tracker.Connection;
import usher.tracker.Connector;
import usher.tracker.Query;
import usher.tracker.Tracker;

@Command(
    name = "init",
    description = "Ask a tracker what it is and what it has, and write a configuration.",
    footer = "%nIt writes nothing to the tracker, and no secret into the file.")
final class InitCommand extends Subcommand {
  @Mixin private final TrackerAccess access = new TrackerAccess();
  @Mixin private final ProductChoice choice = new ProductChoice();

  @Option(names = "--force", description = "Replace the configuration if there is one.")
  private boolean force;

  @Override
  public Integer call() throws IOException {
    Questions questions = new Questions(surroundings());
    Path file = configFile();
    OutputFiles.check(List.of(file), access.files());
    boolean replace = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (replace && !force && !questions.confirm("There is a " + file + " already. Replace it?")) {
      throw new BadInput(
          file
              + " is left as it is. Name another file with --config, or give --force to replace it.");
    }
    Draft draft = draft(questions);
    String text = draft.text();
    try {
      ConfigFile.parse(
          text, file.toAbsolutePath().resolveSibling("."), surroundings().environment());
    } catch (ConfigException e) {
      throw new BadInput(
          "Nothing was written, as a name cannot stand in a configuration (%s) For a product's name, --all avoids that."
              .formatted(String.valueOf(e.getMessage()).replaceFirst("^\\S+ ", "")));
    }
    // A file that has appeared meanwhile was not asked about.
    Files.writeString(
        file, text, replace ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.CREATE_NEW);
    draft
        .projects()
        .forEach(survey -> survey.doubts().forEach(doubt -> say("To settle: " + doubt)));
    say(
        "Wrote "
            + file
            + ", in observe mode. Read it, and then run `usher check`"
            + (file.equals(USUAL_CONFIG) ? "." : " with that --config."));
    return DONE;
  }

  private Draft draft(Questions questions) throws IOException {
    Recognition found = Recognition.of(access.asStranger(clock(), questions));
    Connector connector = found.connector();
    say("Found " + connector.type() + " at " + found.connection().url());
    Connection connection = access.signIn(found, surroundings().environment(), questions);
    try (Tracker tracker = connector.open(connection)) {
      Account account = tracker.signIn();
      say("Signed in as " + account.login() + ".");
      account.missingPermissions().forEach(this::say);
      List<String> products = tracker.products();
      Query query = choice.among(products, questions);
      err().println("Reading the fields and the newest reports...");
      List<Survey> projects =
          Survey.of(tracker, query, query.products().isEmpty() ? products : query.products());
      if (projects.size() > 1) {
        say(
            "They differ in audience or severities, so they make "
                + projects.size()
                + " projects.");
      }
      return new Draft(
          connector.type(),
          connection.withOptions(tracker.discoverOptions(query)),
          access.keyFrom(connector),
          projects);
    }
  }

  private void say(String sentence) {
    out().println(Printable.line(sentence));
  }
}
