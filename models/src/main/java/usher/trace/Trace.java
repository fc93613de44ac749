package usher.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One stack: that of an exception, of one of its causes, or of a thread.
 *
 * @param dialect the notation that it is written in, such as {@code jvm} or {@code gdb}
 * @param kind the exception's type or the signal's name, if the text states it
 * @param frames innermost first, loops not collapsed; never empty
 */
public record Trace(String dialect, @Nullable String kind, Link link, List<Frame> frames) {

  /** How a trace relates to the one before it in the text. */
  public enum Link {
    /** It stands alone, or begins a chain. */
    NONE,
    /** It is the cause of the one before, as after "Caused by:". */
    CAUSE,
    /** It follows from the one before, as where an inner exception is printed first. */
    EFFECT,
    /** It is beside the point: a suppressed exception, or a thread that did not crash. */
    ASIDE
  }

  public Trace {
    frames = List.copyOf(frames);
  }
}
