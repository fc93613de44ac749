package usher.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import okio.BufferedSource;

/** The numbered lines of a file, as bytes, so that other threads can decode them. */
final class Lines {
  static final int MAX_LINE_MIB = 64;
  private static final int MAX_LINE_BYTES = MAX_LINE_MIB << 20;
  private static final int BATCH_BYTES = 1 << 20;
  private static final int BATCH_LINES = 4096;

  record Line(long number, byte[] bytes) {}

  private final Path file;
  private final BufferedSource source;
  private long number;

  Lines(Path file, BufferedSource source) {
    this.file = file;
    this.source = source;
  }

  /** The next lines; none at the end of the file. */
  List<Line> nextBatch() throws IOException {
    List<Line> batch = new ArrayList<>();
    long size = 0;
    while (size < BATCH_BYTES && batch.size() < BATCH_LINES && !source.exhausted()) {
      number++;
      long end = source.indexOf((byte) '\n', 0, MAX_LINE_BYTES + 1L);
      if (end < 0 && source.request(MAX_LINE_BYTES + 1L)) {
        throw new HistoryFileException(
            file,
            number,
            "the line is longer than %d MiB. Put one bug on each line, without large attachments."
                .formatted(MAX_LINE_MIB));
      }
      byte[] bytes = end < 0 ? source.readByteArray() : source.readByteArray(end + 1);
      batch.add(new Line(number, bytes));
      size += bytes.length;
    }
    return batch;
  }
}
