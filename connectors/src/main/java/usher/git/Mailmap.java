package usher.git;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .mailmap} file, as gitmailmap(5) describes it. */
final class Mailmap {
  static final String PATH = ".mailmap";
  static final Mailmap EMPTY = new Mailmap(List.of());

  private static final Pattern ENTRY = Pattern.compile("([^<]*+)<([^>]*+)>(?:([^<]*+)<([^>]*+)>)?");

  /** A key without a name matches any name; an empty part of a value stays as it was. */
  private final Map<Author, Author> proper = new HashMap<>();

  Mailmap(List<String> lines) {
    for (String line : lines) {
      Matcher entry = ENTRY.matcher(line);
      if (line.startsWith("#") || !entry.lookingAt()) {
        continue;
      }
      if (entry.group(4) == null) {
        add(key("", entry.group(2)), new Author(entry.group(1), ""));
      } else {
        add(key(entry.group(3), entry.group(4)), new Author(entry.group(1), entry.group(2)));
      }
    }
  }

  Author apply(Author author) {
    Author entry = proper.get(key(author.name(), author.address()));
    if (entry == null) {
      entry = proper.get(key("", author.address()));
    }
    return entry == null ? author : overlaid(author, entry);
  }

  private void add(Author key, Author value) {
    proper.merge(key, value, Mailmap::overlaid);
  }

  private static Author key(String name, String address) {
    return new Author(name.toLowerCase(Locale.ROOT), address);
  }

  private static Author overlaid(Author under, Author over) {
    return new Author(
        over.name().isEmpty() ? under.name() : over.name(),
        over.address().isEmpty() ? under.address() : over.address());
  }
}
