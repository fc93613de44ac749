package usher.trace;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the tools for machine code share: signals, and the system's libraries. */
interface NativeDialect extends Dialect {
  /** By the conventions of C libraries, GLib and Apple's frameworks. */
  Pattern SYSTEM =
      Pattern.compile(
          "_(?!Z)|<|std::|(?:pthread|objc|dispatch|mach|g|gtk|gdk|art|sem|semaphore)_|art::|(?:CF|GS|NS|UI|Rtl|Nt)[A-Z]"
              + "|[-+]\\[_*+(?:NS|UI|CA)[A-Z]|CA::|operator (?:new|delete)"
              + "|(?:abort|raise|t?g?kill|clone3?|start|start_w?q?thread|thread_start|main|syscall|[mc]alloc|realloc"
              + "|free|mem(?:cpy|move|set|cmp)|str(?:len|cmp|cpy)|BaseThreadInitThunk)(?:$|[$@])");

  @Override
  default @Nullable String kind(String before, String after) {
    return Symbols.signal(before);
  }

  @Override
  default boolean isRuntime(String function, String file) {
    return SYSTEM.matcher(function).lookingAt();
  }
}
