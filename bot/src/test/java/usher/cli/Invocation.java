package usher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Stream;

/** One run of a command in this process, and what it printed. */
record Invocation(int status, String out, String err) {
  /** Arguments are passed as their text, so that paths need no conversion. */
  static Invocation of(Object... args) {
    return of("", Map.of(), Clock.systemUTC(), false, args);
  }

  static Invocation withInput(String input, Object... args) {
    return of(input, Map.of(), Clock.systemUTC(), false, args);
  }

  static Invocation of(
      String input, Map<String, String> environment, Clock clock, boolean terminal, Object[] args) {
    return of(input, environment, clock, terminal, new StopSignal(), args);
  }

  static Invocation of(
      String input,
      Map<String, String> environment,
      Clock clock,
      boolean terminal,
      StopSignal stop,
      Object[] args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Surroundings surroundings =
        new Surroundings(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            environment,
            clock,
            terminal,
            stop);
    int status =
        Usher.execute(surroundings, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Invocation(status, out.toString(), err.toString());
  }
}
