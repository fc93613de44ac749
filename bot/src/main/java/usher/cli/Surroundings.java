package usher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.Map;

/**
 * What a command takes from its process, so that a test can give it another.
 *
 * @param out for results
 * @param err for errors, notes and progress
 * @param terminal whether a person is watching, and can answer
 */
record Surroundings(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    Map<String, String> environment,
    Clock clock,
    boolean terminal,
    StopSignal stop) {

  // Console.isTerminal is newer than Java 17. The launcher asks newer ones for the old behaviour.
  @SuppressWarnings("SystemConsoleNull")
  static Surroundings ofProcess() {
    return new Surroundings(
        System.in,
        writer(FileDescriptor.out),
        writer(FileDescriptor.err),
        System.getenv(),
        Clock.systemUTC(),
        System.console() != null,
        new StopSignal());
  }

  /** Not through System.out, which follows the locale and hides a full disk. */
  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)), true);
  }

  /** Leaves out the environment, which holds secrets. */
  @Override
  public String toString() {
    return "Surroundings";
  }
}
