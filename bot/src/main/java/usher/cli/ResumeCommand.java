package usher.cli;

import picocli.CommandLine.Command;
import usher.store.Store;

@Command(name = "resume", description = "Start writing again after `usher pause`.")
final class ResumeCommand extends Subcommand {
  @Override
  public Integer call() {
    try (Store store = existingStore()) {
      boolean paused = store.pause().since().isPresent();
      store.pause().end();
      out()
          .println(
              paused
                  ? "Writing is resumed. Reports that waited are decided at the next poll."
                  : "Writing was not paused.");
    }
    return DONE;
  }
}
