package usher.git;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;

/** Blames in memory and on disk, each under the commit that made that version of the file. */
final class BlameCache {
  private static final int LINES_IN_MEMORY = 4_000_000;

  private final RecentlyUsed<String, List<Commit>> memory =
      new RecentlyUsed<>(LINES_IN_MEMORY, List::size);
  private final CacheFolder disk;
  private final CommitGraph graph;

  BlameCache(CacheFolder disk, CommitGraph graph) {
    this.disk = disk;
    this.graph = graph;
  }

  Optional<List<Commit>> get(FileVersion origin, IgnoredRevisions ignored) {
    String key = key(origin, ignored);
    Optional<List<Commit>> lines =
        Optional.ofNullable(memory.get(key)).or(() -> disk.read(key, this::read));
    lines.ifPresent(found -> memory.put(key, found));
    return lines;
  }

  void put(FileVersion origin, IgnoredRevisions ignored, List<Commit> lines) {
    String key = key(origin, ignored);
    memory.put(key, lines);
    disk.write(key, out -> write(lines, out));
  }

  /** The root is part of it because deepening a shallow clone changes every blame. */
  private static String key(FileVersion origin, IgnoredRevisions ignored) {
    Node node = origin.node();
    return String.join(" ", "blame-1", node.root, node.commit.id(), ignored.key(), origin.path());
  }

  /** As runs of lines from one commit, ended by a run of none. */
  private static void write(List<Commit> lines, DataOutput out) throws IOException {
    int start = 0;
    for (int end = 1; end <= lines.size(); end++) {
      if (end == lines.size() || !lines.get(end).equals(lines.get(start))) {
        out.writeInt(end - start);
        out.writeUTF(lines.get(start).id());
        start = end;
      }
    }
    out.writeInt(0);
  }

  private List<Commit> read(DataInput in) throws IOException {
    List<Commit> lines = new ArrayList<>();
    for (int run = in.readInt(); run > 0; run = in.readInt()) {
      Node node =
          graph
              .find(ObjectId.fromString(in.readUTF()))
              .orElseThrow(() -> new IOException("it names an unknown commit"));
      lines.addAll(Collections.nCopies(run, node.commit));
    }
    return List.copyOf(lines);
  }
}
