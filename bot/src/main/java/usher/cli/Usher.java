package usher.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code usher} command. */
@Command(
    name = "usher",
    description = "Triages bug reports: severity, assignee, component and duplicates.",
    mixinStandardHelpOptions = true)
public final class Usher {
  private Usher() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Usher()).execute(args));
  }
}
