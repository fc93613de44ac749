package usher.memory;

/**
 * Where several history files are learned at once, each id and login starts with its file's mark.
 */
public final class FileMark {
  private static final char END = '\u001F';

  private FileMark() {}

  public static String forFile(int number) {
    return number + String.valueOf(END);
  }

  /** Empty if the name has none. */
  public static String of(String name) {
    return name.substring(0, name.indexOf(END) + 1);
  }
}
