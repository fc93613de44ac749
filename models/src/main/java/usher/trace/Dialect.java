package usher.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import usher.trace.Trace.Link;

/** How one family of runtimes or tools prints a stack. To add one, list it in {@link Dialects}. */
interface Dialect {
  String name();

  List<Form> forms();

  /** Takes placeholders, such as "Unknown Source", out of a frame. */
  default Frame tidy(Frame frame) {
    return frame;
  }

  /** Whether the text between two frames begins another trace. */
  default boolean parts(String between) {
    return false;
  }

  /** The exception or signal, given the text on each side of a trace. */
  @Nullable String kind(String before, String after);

  default Link link(String before) {
    return Link.NONE;
  }

  default boolean outermostFirst(String before, String firstFrame) {
    return false;
  }

  /** Whether a function's name tells it from those in other files. */
  default boolean qualifiesNames() {
    return true;
  }

  /** Whether a named frame belongs to the runtime, and so is shared by unrelated crashes. */
  boolean isRuntime(String function, String file);
}
