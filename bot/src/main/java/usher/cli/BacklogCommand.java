package usher.cli;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import usher.config.Config;
import usher.config.Mode;
import usher.store.Store;
import usher.triage.Backlog;
import usher.triage.ProjectBot;

@Command(
    name = "backlog",
    description = "Put older open reports in line for triage, after a preview.",
    footer =
        "%n`usher run` works through them, after new reports and under the same rules and caps.")
final class BacklogCommand extends Subcommand {
  /** A week's work at the default cap. Each poll looks at all that are in line. */
  private static final int MOST = 5000;

  @Mixin private final ProjectChoice choice = new ProjectChoice();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The newest N that Usher has something to say on.")
  private @Nullable Integer count;

  @Option(
      names = {"--since", "--from"},
      paramLabel = "TIME",
      description = "Those filed from then on: 2027-01-31 in UTC, or 30d for that long ago.")
  private @Nullable String since;

  @Option(
      names = {"-y", "--yes"},
      description = "Do it without asking.")
  private boolean yes;

  @Option(names = "--cancel", description = "Take those that still wait out of line.")
  private boolean cancel;

  @Override
  public Integer call() throws IOException {
    if (cancel == (count != null || since != null)) {
      throw new BadInput(
          "Say how far back to go, with --count, --since or both. Or give --cancel alone.");
    }
    if (count != null && (count < 1 || count > MOST)) {
      throw new BadInput("--count must be from 1 to " + MOST + ".");
    }
    Config config = choice.narrow(config());
    if (cancel) {
      withdraw(config);
      return DONE;
    }
    Instant from = since == null ? Instant.EPOCH : Moments.orAgo(since, clock());
    choice.single(config);
    try (Session session = Session.open(this, config)) {
      ProjectBot project = session.projects().get(0);
      return offer(project, project.previewBacklog(from, count == null ? MOST : count));
    }
  }

  private int offer(ProjectBot project, List<Backlog.Entry> entries) throws IOException {
    if (entries.isEmpty()) {
      out().println("Usher has nothing to write to those reports.");
      return DONE;
    }
    for (Backlog.Entry entry : entries) {
      out().println(Printable.line(entry.report().id() + " " + entry.report().summary()));
      out().println(Printable.line("  " + String.join("; ", entry.decision().deeds("would set "))));
    }
    if (count == null && entries.size() == MOST) {
      out().println("These are the newest " + MOST + ", which is the most for one run.");
    }
    out()
        .printf(
            "Reports that would get a comment: %d, at most %d an hour.%n",
            entries.size(), project.config().writesPerHour());
    if (project.config().mode() == Mode.OBSERVE) {
      out()
          .println(
              "Nothing was put in line, as the mode is observe. Set `mode` to comment or apply.");
      return yes ? FAILED : DONE;
    }
    if (!yes
        && !new Questions(surroundings()).confirm("Comments cannot be taken back. Go ahead?")) {
      out().println("Nothing was put in line. With --yes, Usher takes these on.");
      return DONE;
    }
    project.takeOn(entries);
    out().println("They are in line for `usher run`. `usher backlog --cancel` stops that.");
    return DONE;
  }

  private void withdraw(Config config) {
    try (Store store = existingStore()) {
      int waiting =
          config.projects().stream()
              .mapToInt(project -> store.project(project.name()).tickets().withdrawBacklog())
              .sum();
      out().println("Reports taken out of line: " + waiting + ".");
    }
  }
}
