package usher.git;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/**
 * Which paths each commit changed, with the paths as numbers. Comparing trees is most of the cost
 * of reading a history, so this is kept between runs.
 */
final class ChangedPaths {
  private final List<String> paths = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<String, List<String>> byFileName = new HashMap<>();

  /** By both trees, not by commit: a shallow clone's commits gain parents when it is deepened. */
  private final Map<String, int[]> changes = new HashMap<>();

  /** The paths that differ between two trees, in ascending order of number. */
  int[] between(@Nullable ObjectId before, ObjectId after, Trees trees) throws IOException {
    String key = (before == null ? "" : before.name().substring(20)) + after.name().substring(20);
    int[] changed = changes.get(key);
    if (changed == null) {
      IntStream.Builder found = IntStream.builder();
      try (TreeWalk walk = trees.differences(before, after)) {
        while (walk.next()) {
          found.add(numberOf(walk.getPathString()));
        }
      }
      changed = found.build().sorted().toArray();
      changes.put(key, changed);
    }
    return changed;
  }

  int numberOf(String path) {
    Integer number = numbers.get(path);
    if (number == null) {
      number = paths.size();
      numbers.put(path, number);
      paths.add(path);
      byFileName.computeIfAbsent(SourceFile.nameOf(path), unused -> new ArrayList<>(1)).add(path);
    }
    return number;
  }

  List<String> pathsOf(int[] changed) {
    return Arrays.stream(changed).mapToObj(paths::get).sorted().toList();
  }

  /** Every path at which a file of this name has ever been. */
  List<String> everNamed(String fileName) {
    return byFileName.getOrDefault(fileName, List.of());
  }

  int size() {
    return changes.size();
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(paths.size());
    for (String path : paths) {
      out.writeUTF(path);
    }
    out.writeInt(changes.size());
    for (Map.Entry<String, int[]> change : changes.entrySet()) {
      out.writeUTF(change.getKey());
      out.writeInt(change.getValue().length);
      int previous = 0;
      for (int number : change.getValue()) {
        out.writeInt(number - previous);
        previous = number;
      }
    }
  }

  static ChangedPaths read(DataInput in) throws IOException {
    ChangedPaths read = new ChangedPaths();
    for (int left = in.readInt(); left > 0; left--) {
      read.numberOf(in.readUTF());
    }
    for (int left = in.readInt(); left > 0; left--) {
      String key = in.readUTF();
      int[] changed = new int[in.readInt()];
      for (int i = 0; i < changed.length; i++) {
        changed[i] = in.readInt() + (i == 0 ? 0 : changed[i - 1]);
      }
      read.changes.put(key, changed);
    }
    return read;
  }
}
