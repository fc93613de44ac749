package usher.git;

import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * One repository of a project.
 *
 * @param name unique in the project
 * @param location a folder, which is only ever read, or a URL, which is mirrored
 * @param revision the branch or commit whose history is read
 * @param versionPattern a version's tag, such as {@code v{version}}; empty for none
 */
public record RepositorySettings(
    String name, String location, String revision, String versionPattern, Credentials credentials) {
  /** A scheme, or git's short form for SSH. One letter before the colon is a Windows drive. */
  private static final Pattern URL = Pattern.compile("[^/\\\\:]{2,}:.+");

  /** A folder, named as people would call it. */
  public static RepositorySettings local(Path folder, String revision) {
    Path path = folder.toAbsolutePath().normalize();
    Path named = (path.endsWith(".git") ? path.resolve("..").normalize() : path).getFileName();
    String name = named == null ? "repository" : named.toString().replaceFirst("\\.git$", "");
    return new RepositorySettings(name, path.toString(), revision, "", Credentials.NONE);
  }

  boolean isRemote() {
    return URL.matcher(location).matches();
  }

  /** Only the name, since a URL can hold a password. */
  @Override
  public String toString() {
    return name;
  }
}
