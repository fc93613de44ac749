package usher.trace;

import java.util.List;
import java.util.regex.Pattern;

/** Java and the other languages of the JVM. */
final class Jvm {
  static final String SOURCES = "java|kts?|scala|groovy|clj[cs]?|aj|xtend";
  private static final Pattern FRAME =
      Pattern.compile(
          "(?:\\bat\\s++)?(?<![\\w$.<>])([\\w$.<>]++)\\s*+\\(([\\w$]++\\.(?:"
              + SOURCES
              + ")):(\\d{1,9})\\)");

  List<Sighting> scan(String text) {
    return FRAME
        .matcher(text)
        .results()
        .map(m -> new Sighting(m.start(), m.end(), Frame.of(m.group(1), m.group(2), m.group(3))))
        .toList();
  }
}
