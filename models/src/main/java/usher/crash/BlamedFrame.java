package usher.crash;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import usher.git.SourceFile;

/**
 * A frame that names a source file.
 *
 * @param function empty if the trace does not state it
 * @param path as far as the trace tells it
 * @param line 0 if the trace does not state it
 * @param source the project's file; empty for a library's frame
 * @param blame empty also if the file cannot be blamed, or has no such line
 */
public record BlamedFrame(
    String function,
    String path,
    int line,
    Optional<SourceFile> source,
    Optional<BlamedFile> blame) {

  /** DapStep's token for the frame. */
  public String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The package or folder. */
  String subsystem() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** Who has lines in the frame's file. */
  public Map<String, Holding> holdings() {
    return blame.map(BlamedFile::holdings).orElse(Map.of());
  }

  /** The number of the file's lines; 0 without blame. */
  public int fileLength() {
    return blame.map(file -> file.lines().size()).orElse(0);
  }

  BlamedFrame among(Predicate<String> isCandidate) {
    Map<String, Holding> kept = new TreeMap<>(holdings());
    kept.keySet().removeIf(isCandidate.negate());
    return new BlamedFrame(
        function, path, line, source, blame.map(f -> new BlamedFile(f.source(), f.lines(), kept)));
  }
}
