package usher.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Show what Usher did to a report, and why.")
final class ExplainCommand extends Subcommand {
  @Parameters(paramLabel = "ID", converter = ReportId.class, description = "The report.")
  private String id = "";

  @Mixin private final ProjectChoice choice = new ProjectChoice();

  @Override
  public Integer call() {
    try (Session session = Session.open(this, choice.narrow(config()), existingStore())) {
      List<String> lines =
          session.projects().stream().flatMap(project -> project.explain(id).stream()).toList();
      if (lines.isEmpty()) {
        throw new BadInput(
            "Usher knows no report %s: it is in no project, is restricted, or came after the last poll."
                .formatted(id));
      }
      lines.forEach(line -> out().println(Printable.line(line)));
    }
    return DONE;
  }
}
