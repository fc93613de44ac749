package usher.config;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Names in any letter case, in which {@code *} stands for any text. */
public record Names(List<String> patterns) {
  public static final Names NONE = new Names(List.of());
  public static final Names ALL = new Names(List.of("*"));

  public Names {
    patterns = List.copyOf(patterns);
  }

  public boolean matches(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return patterns.stream().anyMatch(pattern -> matches(pattern.toLowerCase(Locale.ROOT), lower));
  }

  Names and(Names more) {
    return new Names(Stream.concat(patterns.stream(), more.patterns.stream()).toList());
  }

  /** Takes each piece at its first place, so it never backtracks as a regular expression would. */
  private static boolean matches(String pattern, String name) {
    String[] pieces = pattern.split("\\*", -1);
    if (pieces.length == 1) {
      return pattern.equals(name);
    }
    if (!name.startsWith(pieces[0])) {
      return false;
    }
    int position = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      int found = name.indexOf(pieces[i], position);
      if (found < 0) {
        return false;
      }
      position = found + pieces[i].length();
    }
    return name.substring(position).endsWith(pieces[pieces.length - 1]);
  }
}
