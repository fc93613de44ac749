package usher.cli;

import picocli.CommandLine.Command;
import usher.store.Store;

@Command(name = "pause", description = "Stop all writing, until `usher resume`.")
final class PauseCommand extends Subcommand {
  @Override
  public Integer call() {
    try (Store store = existingStore()) {
      store.pause().begin(clock().instant());
      out()
          .println(
              "Writing is paused, since %s. Usher goes on reading, and new reports wait for `usher resume`."
                  .formatted(Moments.shown(store.pause().since().orElseThrow())));
    }
    return DONE;
  }
}
