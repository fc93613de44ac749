package usher.cli;

import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import usher.archive.BugWriter;
import usher.store.Store;

@Command(name = "export", description = "Print a project's stored reports as a history file.")
final class ExportCommand extends Subcommand {
  @Mixin private final ProjectChoice choice = new ProjectChoice();

  @Override
  public Integer call() {
    String project = choice.single(config()).name();
    AtomicLong count = new AtomicLong();
    try (Store store = existingStore()) {
      store
          .project(project)
          .reports()
          .forEach(
              report -> {
                out().append(BugWriter.toLine(report)).append('\n');
                count.incrementAndGet();
              });
    }
    err().println("Exported " + count + " reports of " + project + ".");
    return DONE;
  }
}
