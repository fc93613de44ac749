package usher.trace;

import java.util.List;

/** Every dialect that Usher reads. */
final class Dialects {
  /** Where two dialects could read the same words, the earlier does. */
  static final List<Dialect> ALL =
      List.of(
          new DotNet(),
          new Jvm(),
          new JavaScript(),
          new Python(),
          new Go(),
          new Rust(),
          new Gdb(),
          new Lldb(),
          new Tombstone(),
          new Sanitizer(),
          new MacOs(),
          new Mozilla(),
          new Glibc());

  private Dialects() {}

  static Dialect named(String name) {
    return ALL.stream().filter(dialect -> dialect.name().equals(name)).findFirst().orElseThrow();
  }
}
