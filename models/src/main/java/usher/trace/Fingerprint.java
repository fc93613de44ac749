package usher.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Names a crash by its kind and by the calls that led to it outside the runtime.
 *
 * <p>All such calls count, not just the top few: a library that is unknown here may be many frames
 * deep, and taking two crashes for one hides a report, where the opposite costs only a comment.
 */
final class Fingerprint {
  private static final int FEWEST_FRAMES = 3;
  private static final int SHALLOW = 6;

  /** What compilers and proxies number or hash afresh in each build or run. */
  private static final Pattern GENERATED =
      Pattern.compile(
          "\\$\\$[\\w$]++|(?<=\\$|__|Proxy|Accessor|DisplayClass|AnonStorey|async|Iterator|\\.func|#|\\|)\\p{XDigit}*\\d[\\p{XDigit}_]*+"
              + "|\\.(?:isra|part|constprop|cold|llvm)[.\\d]*+|\\[[^\\[\\] ]*+]");

  private static final Pattern BUNDLE_HASH = Pattern.compile("[.-]\\p{XDigit}{6,}+(?=\\.)");
  private static final Pattern ENTRY = Pattern.compile("(?i)(?:^|[.:])main$|^<module>");
  private static final Pattern HANDLER = Pattern.compile("<signal handler called>|_sigtramp");
  private static final Pattern WAITING =
      Pattern.compile(
          "(?i)wait|poll|futex|sleep|mach_msg|kevent|select|vsyscall|workq|suspend|park|^_*+read\\b");

  private Fingerprint() {}

  /** The fingerprint of a chain of traces, the root cause first. */
  static Optional<String> of(List<Trace> chain) {
    Trace root = chain.get(0);
    Dialect dialect = Dialects.named(root.dialect());
    List<Frame> frames = chain.stream().flatMap(trace -> trace.frames().stream()).toList();
    if (dialect instanceof NativeDialect) {
      frames = interrupted(frames);
    } else if (root.kind() == null && waits(frames.get(0))) {
      return Optional.empty();
    }
    Map<String, Integer> calls = new LinkedHashMap<>();
    List<String> above = new ArrayList<>();
    for (Frame frame : frames) {
      String function = Objects.toString(frame.function(), "");
      if (!dialect.isRuntime(function, Objects.toString(frame.file(), ""))) {
        name(dialect, frame).ifPresent(name -> calls.merge(name, 1, Integer::sum));
      } else if (calls.isEmpty()) {
        above.add(stable(function));
      }
    }
    boolean enough = frames.size() >= FEWEST_FRAMES || (calls.size() > 1 && root.kind() != null);
    if (!enough || calls.keySet().stream().allMatch(name -> ENTRY.matcher(name).find())) {
      return Optional.empty();
    }
    String kind = Objects.toString(root.kind(), "");
    List<String> parts = new ArrayList<>(List.of(kind.substring(kind.lastIndexOf('.') + 1)));
    boolean overflow = kind.matches("(?i).*(?:stack-?overflow|recursion|RangeError).*");
    if (overflow && calls.values().stream().anyMatch(count -> count > 2)) {
      // The stack runs out at any point of the loop.
      calls.keySet().stream()
          .filter(name -> calls.getOrDefault(name, 0) > 2)
          .sorted()
          .forEach(parts::add);
    } else {
      // A shallow call into the runtime differs by its version, so only the entry counts. Above a
      // deep one, the program's frames may be just those that started the event loop.
      List<String> runtime = Loops.collapse(above);
      parts.addAll(
          runtime.size() > SHALLOW || runtime.isEmpty()
              ? runtime
              : List.of(runtime.get(runtime.size() - 1)));
      parts.addAll(calls.keySet());
    }
    return Optional.of(UUID.nameUUIDFromBytes(String.join("\n", parts).getBytes(UTF_8)).toString());
  }

  /** What a thread did when the signal came; nothing for a thread that only waits. */
  private static List<Frame> interrupted(List<Frame> frames) {
    for (int i = frames.size() - 1; i >= 0; i--) {
      if (HANDLER.matcher(Objects.toString(frames.get(i).function(), "")).matches()) {
        return resolved(frames.subList(i + 1, frames.size()));
      }
    }
    return waits(frames.get(0)) && !hasSource(frames.get(0)) ? List.of() : resolved(frames);
  }

  private static boolean waits(Frame top) {
    return WAITING.matcher(Objects.toString(top.function(), "")).find();
  }

  private static boolean hasSource(Frame frame) {
    String file = frame.file();
    return file != null && !file.contains("sysdeps") && !file.endsWith(".S");
  }

  /** Nothing where many top frames lack a name, since those may be what tells two crashes apart. */
  private static List<Frame> resolved(List<Frame> frames) {
    List<Frame> top = frames.subList(0, Math.min(frames.size(), 8));
    long unnamed = top.stream().filter(frame -> frame.function() == null).count();
    return 3 * unnamed > top.size() ? List.of() : frames;
  }

  /** A name that says nothing of its class or package needs its file's name too. */
  private static Optional<String> name(Dialect dialect, Frame frame) {
    String function = Objects.toString(frame.function(), "");
    if (function.contains("$$Lambda") || function.contains("$$ExternalSynthetic")) {
      return Optional.empty();
    }
    String name = stable(function);
    if (!dialect.qualifiesNames()) {
      String path = frame.sourcePath().orElse("");
      name += BUNDLE_HASH.matcher(path.substring(path.lastIndexOf('/') + 1)).replaceAll("");
    }
    return name.isEmpty() ? Optional.empty() : Optional.of(name);
  }

  private static String stable(String function) {
    boolean plain =
        function.chars().allMatch(c -> Character.isLetter(c) || c == '.' || c == ':' || c == '_');
    return (plain && !function.endsWith(".cold")
            ? function
            : GENERATED.matcher(function).replaceAll(""))
        .replace('/', '.')
        .replace('+', '.')
        .replace(':', '.');
  }
}
