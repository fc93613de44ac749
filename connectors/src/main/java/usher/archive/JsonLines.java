package usher.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import usher.archive.LatestVersions.Entry;
import usher.archive.Lines.Line;

/** Reads one Bugzilla bug from each line, on all cores. */
record JsonLines(Path file, LatestVersions reports) {
  private static final int BATCHES_IN_FLIGHT = 2 * Runtime.getRuntime().availableProcessors();

  void read(Lines lines) throws IOException {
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
        parsing.removeFirst().join().forEach(reports::keep);
      }
    }
    parsing.forEach(task -> task.join().forEach(reports::keep));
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
        throw HistoryFileException.unreadable(file, line.number(), e);
      } catch (JsonParseException e) {
        throw new HistoryFileException(
            file,
            line.number(),
            e.getMessage() + ". Each line must be one bug as a JSON object: correct or remove it.");
      }
    }
    return entries;
  }
}
