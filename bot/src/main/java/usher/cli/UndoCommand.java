package usher.cli;

import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import usher.config.Config;
import usher.triage.ProjectBot;
import usher.triage.Reversal;
import usher.triage.Undo;

@Command(
    name = "undo",
    description = "Take Usher's field changes back, after a preview.",
    footer = "%nA field that a person has changed since is left alone. Comments and mail stay.")
final class UndoCommand extends Subcommand {
  @Parameters(
      paramLabel = "ID",
      arity = "0..1",
      converter = ReportId.class,
      description = "One report. Without it, all that --project and the times select.")
  private @Nullable String id;

  @Mixin private final ProjectChoice choice = new ProjectChoice();

  @Option(
      names = {"--since", "--from"},
      paramLabel = "TIME",
      description =
          "Changes made from then on: \"2027-01-31 14:00\" in UTC, or 2h for that long ago.")
  private @Nullable String since;

  @Option(
      names = {"--until", "--to"},
      paramLabel = "TIME",
      description = "Changes made before then.")
  private @Nullable String until;

  @Option(
      names = {"-y", "--yes"},
      description = "Do it without asking.")
  private boolean yes;

  @Override
  public Integer call() throws IOException {
    Undo.Selection selection = selection();
    Config config = choice.narrow(config());
    config.checkSecrets();
    try (Session session = Session.open(this, config, existingStore())) {
      Map<ProjectBot, List<Reversal>> plan = new LinkedHashMap<>();
      session.projects().forEach(project -> plan.put(project, project.undo().preview(selection)));
      plan.values().removeIf(List::isEmpty);
      if (id != null && plan.size() > 1) {
        throw ProjectChoice.ambiguous(id);
      }
      plan.forEach((project, reversals) -> reversals.forEach(one -> print(project, one)));
      long possible =
          plan.values().stream().flatMap(List::stream).filter(Reversal::isPossible).count();
      if (possible == 0) {
        out().println("There is no change to take back.");
        return DONE;
      }
      if (!yes && !new Questions(surroundings()).confirm("Take these back?")) {
        out().println("Nothing was changed. With --yes, Usher makes the changes above.");
        return DONE;
      }
      long undone = plan.entrySet().stream().mapToLong(e -> apply(e.getKey(), e.getValue())).sum();
      out().println("Changes taken back: " + undone + " of " + possible + ". Comments stay.");
      return undone == possible ? DONE : FAILED;
    }
  }

  private Undo.Selection selection() {
    if (id == null && since == null && until == null && !choice.isMade()) {
      throw new BadInput("Say what to undo: a report's id, or --project, --since and --until.");
    }
    Optional<Instant> from = Optional.ofNullable(since).map(this::moment);
    Optional<Instant> to = Optional.ofNullable(until).map(this::moment);
    if (from.isPresent() && to.isPresent() && !from.get().isBefore(to.get())) {
      throw new BadInput("--since must be earlier than --until.");
    }
    return new Undo.Selection(Optional.ofNullable(id), from, to);
  }

  private Instant moment(String typed) {
    return Moments.orAgo(typed, clock());
  }

  /** Prints only what went otherwise than previewed. */
  private long apply(ProjectBot project, List<Reversal> previewed) {
    List<Reversal> results =
        project.undo().apply(previewed.stream().filter(Reversal::isPossible).toList());
    results.stream().filter(one -> !one.isPossible()).forEach(one -> print(project, one));
    return results.stream().filter(Reversal::isPossible).count();
  }

  private void print(ProjectBot project, Reversal reversal) {
    out().println(Printable.line(project.name() + " " + reversal.describe()));
  }
}
