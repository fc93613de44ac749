package usher.trace;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the stack traces in a text, in time linear in its length. */
public final class Traces {
  /** Worth more than any frame's letters: a part that is there at all beats a longer one. */
  private static final int PART = 10_000;

  /** A frame on one line beats one that was pieced together. */
  private static final int BREAK = 100;

  private Traces() {}

  /** The traces in the order of the text. */
  public static List<Trace> find(String text) {
    return read(text).traces();
  }

  /** The traces, and the text without them. */
  public static Reading read(String pasted) {
    String text = Paste.clean(pasted);
    List<Sighting> seen = FrameScan.of(text);
    String unwrapped = HardWrap.undo(text).orElse(null);
    if (unwrapped != null) {
      List<Sighting> again = FrameScan.of(unwrapped);
      if (completeness(unwrapped, again) > completeness(text, seen)) {
        text = unwrapped;
        seen = again;
      }
    }
    List<Sighting> kept = new ArrayList<>();
    List<Trace> traces = new Stacks(text, seen).traces(kept);
    return new Reading(traces, kept.isEmpty() ? pasted : without(text, kept), kept.size());
  }

  private static long completeness(String text, List<Sighting> seen) {
    long sum = 0;
    for (Sighting sighting : seen) {
      Frame frame = sighting.frame();
      sum += PART + worth(frame.function()) + worth(frame.file()) + worth(frame.line());
      sum -= BREAK * text.substring(sighting.start(), sighting.end()).lines().count();
    }
    return sum;
  }

  private static int worth(@Nullable Object part) {
    return part == null ? 0 : PART + part.toString().length();
  }

  /** Where a frame has a line to itself, the line's log prefix goes with it. */
  private static String without(String text, List<Sighting> frames) {
    StringBuilder prose = new StringBuilder();
    int from = 0;
    for (Sighting frame : frames) {
      String before = text.substring(from, frame.start());
      int lineStart = before.lastIndexOf('\n');
      boolean prefixed = from > 0 && lineStart >= 0 && before.substring(0, lineStart).isBlank();
      if (!prefixed && !before.isBlank()) {
        prose.append(before.stripTrailing()).append('\n');
      }
      from = frame.end();
    }
    return prose.append(text.substring(from).stripLeading()).toString();
  }
}
