package usher.archive;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** A history file cannot be read. The message names the file, the line, the cause and a remedy. */
public final class HistoryFileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long line;

  HistoryFileException(Path file, long line, String problem) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + problem);
    this.line = line;
  }

  static HistoryFileException unreadable(Path file, long line, IOException cause) {
    String problem = "it cannot be read (" + cause.getMessage() + "). Name a history file.";
    if (cause instanceof NoSuchFileException) {
      problem = "there is no such file. Check the path.";
    } else if (cause instanceof AccessDeniedException) {
      problem = "reading it is not allowed. Check its permissions.";
    } else if (cause instanceof EOFException || cause instanceof ZipException) {
      problem = "the gzip data is cut off or damaged. Copy it again.";
    } else if (cause instanceof CharacterCodingException) {
      problem = "the text is not UTF-8. Save the file as UTF-8 (in a spreadsheet: CSV UTF-8).";
    }
    return new HistoryFileException(file, line, problem);
  }

  /** Counted from 1; 0 where the fault is the whole file's. */
  public long line() {
    return line;
  }
}
