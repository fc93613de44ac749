package usher.git;

/** A file as it stands in one commit of one repository. */
public record SourceFile(String repository, String revision, String path) {
  public String name() {
    return nameOf(path);
  }

  static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
