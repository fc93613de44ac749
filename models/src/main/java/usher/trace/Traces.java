package usher.trace;

import java.util.List;

/** Finds the stack traces in a text. */
public final class Traces {
  private Traces() {}

  /** The traces in the order of the text. */
  public static List<Trace> find(String text) {
    return read(text).traces();
  }

  /** The traces, and the text without them. */
  public static Reading read(String text) {
    List<Sighting> seen = new Jvm().scan(text);
    StringBuilder prose = new StringBuilder();
    int from = 0;
    for (Sighting sighting : seen) {
      prose.append(text, from, sighting.start());
      from = sighting.end();
    }
    List<Frame> frames = seen.stream().map(Sighting::frame).toList();
    return new Reading(
        seen.isEmpty() ? List.of() : List.of(new Trace("jvm", null, Trace.Link.NONE, frames)),
        prose.append(text, from, text.length()).toString(),
        seen.size());
  }
}
