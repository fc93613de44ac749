package usher.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Commits by file and by folder. Files go by name, so that one keeps its past when it moves. */
final class FileIndex {
  private final Map<String, Named> byStem = new HashMap<>();
  private final Map<String, List<Work>> byFolder = new HashMap<>();
  private boolean hasCodeOwners;

  /** The files of one name, and their commits, oldest first. */
  static final class Named {
    final List<Work> works = new ArrayList<>(2);
    final Set<String> folders = new HashSet<>(2);
    String name = "";
    String folder = "";
  }

  void add(Work work) {
    for (String path : work.commit().paths()) {
      Named named = byStem.computeIfAbsent(stem(path), unused -> new Named());
      named.name = name(path);
      named.folder = folder(path);
      named.folders.add(named.folder);
      hasCodeOwners |= named.name.equals("CODEOWNERS");
      if (!work.commit().huge()) {
        addOnce(named.works, work);
        addOnce(byFolder.computeIfAbsent(named.folder, unused -> new ArrayList<>()), work);
      }
    }
  }

  private static void addOnce(List<Work> works, Work work) {
    if (works.isEmpty() || !works.get(works.size() - 1).commit().equals(work.commit())) {
      works.add(work);
    }
  }

  Optional<Named> named(String path) {
    return Optional.ofNullable(byStem.get(stem(path)));
  }

  List<Work> inFolder(String folder) {
    return byFolder.getOrDefault(folder, List.of());
  }

  boolean hasCodeOwners() {
    return hasCodeOwners;
  }

  /** The name without its extension, which is how people speak of a class or a module. */
  static String stem(String path) {
    String name = name(path);
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }
}
