package usher.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Groups the frames of a text into traces, by their numbers and by the text between them. */
final class Stacks {
  /** How far from a trace its heading is looked for. */
  private static final int HEADING = 3000;

  /** Other threads' log lines may come between two frames, but not this many. */
  private static final int LINES_APART = 8;

  /** All that may lie beside a doubtful frame: a list's punctuation, or .NET's dividing line. */
  private static final Pattern SEPARATOR =
      Pattern.compile("[\\s\"'`,*{}]*+|.{0,160}\\s--- .{0,160}+\\s*+", Pattern.DOTALL);

  private final String text;
  private final List<Sighting> seen;

  Stacks(String text, List<Sighting> seen) {
    this.text = text;
    this.seen = seen;
  }

  /** The traces. Adds the sightings that they are made of to {@code kept}. */
  List<Trace> traces(List<Sighting> kept) {
    List<Trace> traces = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= seen.size(); next++) {
      if (next < seen.size() && continues(seen.get(next - 1), seen.get(next))) {
        continue;
      }
      List<Sighting> stack = seen.subList(first, next);
      Trace trace = withSignal(trace(stack, gap(first), gap(next)), traces);
      if (stack.size() > 1
          || stack.get(0).form().sure()
          || trace.link() == Trace.Link.EFFECT
          || isHeaded(trace, gap(first))) {
        traces.add(trace);
        kept.addAll(stack);
      }
      first = next;
    }
    return traces;
  }

  /** A crash report names its signal once, above threads that may come before the crashed one. */
  private static Trace withSignal(Trace trace, List<Trace> earlier) {
    if (trace.kind() != null
        || earlier.isEmpty()
        || !(Dialects.named(trace.dialect()) instanceof NativeDialect)) {
      return trace;
    }
    Trace last = earlier.get(earlier.size() - 1);
    return last.link() == Trace.Link.ASIDE && last.dialect().equals(trace.dialect())
        ? new Trace(trace.dialect(), last.kind(), trace.link(), trace.frames())
        : trace;
  }

  /** Whether the trace begins a line, just below its exception. */
  private static boolean isHeaded(Trace trace, String before) {
    String above = before.stripTrailing();
    return trace.kind() != null
        && before.indexOf('\n', above.length()) >= 0
        && above.indexOf(trace.kind(), above.lastIndexOf('\n')) >= 0;
  }

  private String gap(int before) {
    return text.substring(
        before == 0 ? 0 : seen.get(before - 1).end(),
        before == seen.size() ? text.length() : seen.get(before).start());
  }

  private boolean continues(Sighting last, Sighting next) {
    if (!last.dialect().equals(next.dialect())) {
      return false;
    }
    String between = text.substring(last.end(), next.start());
    if (last.number() != Sighting.UNNUMBERED && next.number() != Sighting.UNNUMBERED) {
      // An inlined call repeats its caller's number.
      return next.number() > last.number()
          || (next.number() == last.number()
              && between.strip().indexOf('\n') < 0
              && between.indexOf(':') < 0);
    }
    if (between.isBlank()) {
      return true;
    }
    int prefix = between.lastIndexOf('\n');
    // The next frame's own log prefix is no heading, whatever it says.
    String lines =
        prefix < 0 || between.contains("Caused by") ? between : between.substring(0, prefix);
    if (lines.isBlank()) {
      return true;
    }
    boolean near =
        (last.form().sure() && next.form().sure())
            ? lines.length() < HEADING && lines.lines().count() <= LINES_APART
            : SEPARATOR.matcher(lines).matches();
    return near && !next.dialect().parts(lines);
  }

  private Trace trace(List<Sighting> stack, String allBefore, String allAfter) {
    String before = allBefore.substring(Math.max(0, allBefore.length() - HEADING));
    String after = allAfter.substring(0, Math.min(HEADING, allAfter.length()));
    Sighting first = stack.get(0);
    Dialect dialect = first.dialect();
    List<Frame> frames =
        stack.stream().map(Sighting::frame).collect(Collectors.toCollection(ArrayList::new));
    if (dialect.outermostFirst(before, text.substring(first.start(), first.end()))) {
      Collections.reverse(frames);
    }
    return new Trace(dialect.name(), dialect.kind(before, after), dialect.link(before), frames);
  }
}
