package usher.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import java.io.BufferedWriter;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import usher.archive.Lines.Line;
import usher.report.Report;

/** A tracker's history as JSON Lines, plain or gzip: one Bugzilla bug on each line. */
public final class HistoryFile {
  private static final int BATCHES_IN_FLIGHT = 2 * Runtime.getRuntime().availableProcessors();

  private record Entry(long line, Report report) {}

  private final Path file;
  private final Map<String, Entry> byId = new LinkedHashMap<>();

  private HistoryFile(Path file) {
    this.file = file;
  }

  /**
   * The reports by filing time, and within one instant in the file's order. Of a report that is
   * there twice, the version changed last counts. Throws {@link HistoryFileException}.
   */
  public static List<Report> read(Path file) {
    try (Lines lines = new Lines(file)) {
      return new HistoryFile(file).readAll(lines);
    } catch (NoSuchFileException e) {
      throw new HistoryFileException(file, 0, "there is no such file. Check the path.");
    } catch (AccessDeniedException e) {
      throw new HistoryFileException(file, 0, "reading it is not allowed. Check its permissions.");
    } catch (EOFException | ZipException e) {
      throw new HistoryFileException(
          file, 0, "the gzip data is cut off or damaged. Copy it again.");
    } catch (IOException e) {
      throw new HistoryFileException(
          file, 0, "it cannot be read (" + e.getMessage() + "). Name a history file.");
    }
  }

  /** Writes gzip if the name ends in {@code .gz}. */
  public static void write(Path file, Iterable<Report> reports) throws IOException {
    try (OutputStream stored = Files.newOutputStream(file);
        OutputStream out =
            file.toString().endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
      write(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), reports);
    }
  }

  /** Flushes the writer, and leaves it open. */
  public static void write(Writer out, Iterable<Report> reports) throws IOException {
    for (Report report : reports) {
      out.append(BugWriter.toLine(report)).append('\n');
    }
    out.flush();
  }

  private List<Report> readAll(Lines lines) throws IOException {
    Deque<ForkJoinTask<List<Entry>>> parsing = new ArrayDeque<>();
    while (true) {
      List<Line> batch = lines.nextBatch();
      if (batch.isEmpty()) {
        break;
      }
      if (parsing.size() < BATCHES_IN_FLIGHT) {
        parsing.add(ForkJoinTask.adapt(() -> parse(batch)).fork());
      } else {
        // The other threads are behind, so this one parses too.
        ForkJoinTask<List<Entry>> own = ForkJoinTask.adapt(() -> parse(batch));
        own.quietlyInvoke();
        parsing.add(own);
      }
      while (!parsing.isEmpty() && parsing.getFirst().isDone()) {
        parsing.removeFirst().join().forEach(this::keep);
      }
    }
    parsing.forEach(task -> task.join().forEach(this::keep));
    return Spellings.unified(
        byId.values().stream()
            .map(Entry::report)
            .sorted(Comparator.comparing(Report::filed))
            .toList());
  }

  private List<Entry> parse(List<Line> batch) {
    List<Entry> entries = new ArrayList<>();
    for (Line line : batch) {
      try {
        String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(line.bytes())).toString();
        if (!text.chars().allMatch(c -> Character.isWhitespace(c) || c == '\uFEFF')) {
          entries.add(new Entry(line.number(), BugReader.fromLine(text)));
        }
      } catch (CharacterCodingException e) {
        throw new HistoryFileException(
            file, line.number(), "the text is not UTF-8. Save the file as UTF-8.");
      } catch (JsonParseException e) {
        throw new HistoryFileException(
            file,
            line.number(),
            e.getMessage() + ". Each line must be one bug as a JSON object: correct or remove it.");
      }
    }
    return entries;
  }

  private void keep(Entry entry) {
    Report report = entry.report();
    Entry earlier = byId.get(report.id());
    if (earlier != null && !earlier.report().filed().equals(report.filed())) {
      throw new HistoryFileException(
          file,
          entry.line(),
          "id %s is also on line %d, with another `creation_time`. Give each tracker its own file."
              .formatted(report.id(), earlier.line()));
    }
    if (earlier == null || !report.lastChanged().isBefore(earlier.report().lastChanged())) {
      byId.put(report.id(), entry);
    }
  }
}
