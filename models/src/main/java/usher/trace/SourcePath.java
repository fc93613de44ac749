package usher.trace;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses where a frame's source lies in a repository. */
final class SourcePath {
  private static final Pattern JVM_FILE = Pattern.compile("[^/\\\\]+\\.(?:" + Jvm.SOURCES + ")");
  private static final Pattern JVM_CLASS =
      Pattern.compile("([a-z][a-z\\d_./]*[./])(\\p{Lu}\\w*+)(?:\\$[\\w$]*)?\\.[\\w$<>]+");
  private static final Pattern AROUND_PATH =
      Pattern.compile("^[a-zA-Z][\\w+.-]*+:(?://[^/]*)?|\\?.*");

  private SourcePath() {}

  static Optional<String> of(Frame frame) {
    String function = frame.function() == null ? "" : frame.function();
    String file = frame.file();
    if (file == null || file.equals("SourceFile")) {
      Matcher name = JVM_CLASS.matcher(function);
      return name.matches()
          ? Optional.of(name.group(1).replace('.', '/') + name.group(2) + ".java")
          : Optional.empty();
    }
    if (JVM_FILE.matcher(file).matches()) {
      String path = function.replace('.', '/');
      int owner = path.lastIndexOf('/', path.lastIndexOf('/') - 1);
      return Optional.of(path.substring(0, owner + 1) + file);
    }
    Deque<String> steps = new ArrayDeque<>();
    for (String step : AROUND_PATH.matcher(file.replace('\\', '/')).replaceAll("").split("/", -1)) {
      switch (step) {
        case "", "." -> {}
        case ".." -> steps.pollLast();
        default -> steps.addLast(step);
      }
    }
    return Optional.of(String.join("/", steps)).filter(path -> path.contains("."));
  }
}
