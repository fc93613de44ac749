package usher.trace;

import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One call in a stack trace, as written. What the trace does not state is null.
 *
 * @param function without arguments, module prefix or offset
 * @param file a source file; never a binary
 */
public record Frame(@Nullable String function, @Nullable String file, @Nullable Integer line) {

  /**
   * The likely end of the source file's path, with forward slashes. For the JVM it is the package's
   * folders and the file's name. Elsewhere it may begin with folders of the machine that built the
   * program, so match it against a repository's paths from the right.
   */
  public Optional<String> sourcePath() {
    return SourcePath.of(this);
  }

  /** A frame from the parts that a pattern matched, where blank means absent. */
  static Frame of(@Nullable String function, @Nullable String file, @Nullable String line) {
    return new Frame(stated(function), stated(file), line == null ? null : Integer.valueOf(line));
  }

  private static @Nullable String stated(@Nullable String part) {
    return part == null || part.isBlank() ? null : unbroken(part.strip(), " ");
  }

  /** A part of a frame that was wrapped, with {@code joint} in the place of each line break. */
  static String unbroken(String part, String joint) {
    return part.indexOf('\n') < 0
        ? part
        : part.lines().map(String::strip).collect(Collectors.joining(joint));
  }
}
