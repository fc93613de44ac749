package usher.git;

import java.util.List;
import java.util.Optional;

/** The files of a project at one revision of each of its repositories. */
public interface Snapshot {
  /**
   * The file that a frame or a report's text means. It is empty for a library's file, and for a
   * bare name that several files bear.
   *
   * @param path a bare name, the end of a path, or a path on the machine that built or ran the code
   */
  Optional<SourceFile> locate(String path);

  /** Every file of this name, in any folder. */
  List<SourceFile> named(String fileName);

  /** The commit that last changed each line; no lines if the file's history cannot be read. */
  List<Commit> blame(SourceFile file);

  /** The file's owners as CODEOWNERS writes them: {@code @handle}, a team or an address. */
  List<String> owners(SourceFile file);
}
