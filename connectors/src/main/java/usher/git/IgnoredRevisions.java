package usher.git;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.ObjectId;

/**
 * The commits that a project lists as cosmetic, such as reformattings.
 *
 * @param key the same for the same commits
 */
record IgnoredRevisions(Set<String> ids, String key) {
  static final String PATH = ".git-blame-ignore-revs";

  static IgnoredRevisions parse(List<String> lines) {
    Set<String> ids =
        lines.stream()
            .map(line -> line.replaceFirst("#.*", "").strip().toLowerCase(Locale.ROOT))
            .filter(ObjectId::isId)
            .collect(Collectors.toCollection(TreeSet::new));
    return new IgnoredRevisions(ids, CacheFolder.nameFor(ids.toString()));
  }

  boolean contains(Commit commit) {
    return ids.contains(commit.id());
  }
}
