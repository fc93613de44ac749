package usher.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import usher.report.Person;

/** Who changed which line of the made-up code and when, and the git repository that says so. */
final class CodeHistory {
  private record Edit(Instant time, Person author, Line line, String message) {}

  private final List<Edit> edits = new ArrayList<>();

  /** Starts with each class written by its owner. */
  CodeHistory(Instant start) {
    for (Area area : Area.ALL) {
      edit(start, area.owner(), new Line(area, area.methods().get(0)), "Add " + area.className());
    }
  }

  void edit(Instant time, Person author, Line line, String message) {
    edits.add(new Edit(time, author, line, message));
  }

  Person authorOf(Line line, Instant time) {
    return edits.stream()
        .filter(edit -> edit.line().equals(line) && edit.time().isBefore(time))
        .max(Comparator.comparing(Edit::time))
        .map(Edit::author)
        .orElse(line.area().owner());
  }

  Line lastChanged(Instant time) {
    return edits.stream()
        .filter(edit -> edit.time().isBefore(time))
        .max(Comparator.comparing(Edit::time))
        .orElseThrow()
        .line();
  }

  /** Writes a bare repository with the edits made before a time. */
  void write(Path directory, Instant end) throws IOException {
    try (FileRepository repository = new FileRepository(directory.toFile())) {
      repository.create(true);
      RefUpdate branch = repository.updateRef(Constants.HEAD);
      // One pack, since thousands of loose objects take seconds to write.
      try (ObjectInserter objects = repository.getObjectDatabase().newPackInserter()) {
        branch.setNewObjectId(commitAll(objects, end));
        objects.flush();
      }
      if (branch.update() != RefUpdate.Result.NEW) {
        throw new IOException("the made-up repository's branch could not be written");
      }
    }
  }

  private ObjectId commitAll(ObjectInserter objects, Instant end) throws IOException {
    Map<Line, Integer> rewrites = new HashMap<>();
    Map<String, ObjectId> files = new HashMap<>();
    ObjectId head = ObjectId.zeroId();
    for (Edit edit : edits.stream().sorted(Comparator.comparing(Edit::time)).toList()) {
      if (!edit.time().isBefore(end)) {
        break;
      }
      rewrites.merge(edit.line(), 1, Integer::sum);
      String source = edit.line().file(line -> rewrites.getOrDefault(line, 0));
      files.put(edit.line().path(), objects.insert(Constants.OBJ_BLOB, source.getBytes(UTF_8)));
      PersonIdent author =
          new PersonIdent(edit.author().name(), edit.author().login(), edit.time(), ZoneOffset.UTC);
      CommitBuilder commit = new CommitBuilder();
      commit.setTreeId(tree(files, objects));
      commit.setAuthor(author);
      commit.setCommitter(author);
      commit.setMessage(edit.message());
      if (!head.equals(ObjectId.zeroId())) {
        commit.setParentId(head);
      }
      head = objects.insert(commit);
    }
    return head;
  }

  private static ObjectId tree(Map<String, ObjectId> files, ObjectInserter objects)
      throws IOException {
    DirCache index = DirCache.newInCore();
    DirCacheBuilder builder = index.builder();
    files.forEach(
        (path, content) -> {
          DirCacheEntry entry = new DirCacheEntry(path);
          entry.setFileMode(FileMode.REGULAR_FILE);
          entry.setObjectId(content);
          builder.add(entry);
        });
    builder.finish();
    return index.writeTree(objects);
  }
}
