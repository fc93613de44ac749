package usher.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A made-up trace from samples.txt, and its right parse. */
record Sample(String name, String dialect, String kind, String text, List<String> frames) {
  static List<Sample> all() {
    try (InputStream in = Sample.class.getResourceAsStream("samples.txt")) {
      String[] samples = new String(in.readAllBytes(), UTF_8).split("\n=== ");
      return Arrays.stream(samples).skip(1).map(Sample::parse).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Sample parse(String sample) {
    String[] parts = sample.split("\n", 2);
    String[] heading = parts[0].split(" \\| ");
    String[] body = parts[1].split("\n---\n");
    return new Sample(heading[0], heading[1], heading[2], body[0], body[1].lines().toList());
  }

  /** The frames of a text, in the notation of samples.txt. */
  static List<String> framesOf(String text) {
    return Traces.find(text).stream()
        .flatMap(trace -> trace.frames().stream())
        .map(f -> shown(f.function()) + " | " + shown(f.file()) + " | " + shown(f.line()))
        .toList();
  }

  static String shown(Object part) {
    return Objects.toString(part, "-");
  }

  @Override
  public String toString() {
    return name;
  }
}
