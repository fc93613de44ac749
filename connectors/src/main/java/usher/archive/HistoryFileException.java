package usher.archive;

import java.nio.file.Path;

/** A history file cannot be read. The message names the file, the line, the cause and a remedy. */
public final class HistoryFileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long line;

  HistoryFileException(Path file, long line, String problem) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + problem);
    this.line = line;
  }

  /** Counted from 1; 0 where the fault is the whole file's. */
  public long line() {
    return line;
  }
}
