package usher.archive;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import okio.BufferedSource;

/** The start of a file, which tells its format. */
record Head(String text) {
  private static final int BYTES = 1 << 20;

  /** A list of objects, or an object that goes on past its first line. */
  private static final Pattern DOCUMENT = Pattern.compile("\\s*+(\\[\\s*+[{\\]]|\\{\\h*+\\R)");

  private static final Set<String> REPLY_KEYS =
      Set.of("bugs", "faults", "error", "idReadable", "$type");

  /** Consumes nothing, so that the source may be a pipe. */
  static Head of(BufferedSource source) throws IOException {
    return new Head(
        source.peek().readUtf8(source.request(BYTES) ? BYTES : source.getBuffer().size()));
  }

  boolean isXml() {
    return text.stripLeading().startsWith("<");
  }

  boolean isSavedReply() {
    Set<String> keys = firstKeys();
    return DOCUMENT.matcher(text).lookingAt()
        || (!Collections.disjoint(keys, REPLY_KEYS) && !keys.contains("creation_time"));
  }

  /** Also where the first line is damaged, so that the error names it. */
  boolean isJsonLines() {
    return text.isBlank()
        || text.stripLeading().startsWith("{")
        || (header().isEmpty() && text.contains("\n{\""));
  }

  Optional<CsvHeader> header() {
    return CsvHeader.find(text);
  }

  String whyUnknown() {
    if (text.startsWith("PK\3\4")) {
      return "it is a workbook or a zip archive. Save the sheet as CSV UTF-8, or unpack it.";
    }
    if (text.startsWith("\uFFFD")) {
      return "it is not UTF-8 text. Save the file as UTF-8 (in a spreadsheet: CSV UTF-8).";
    }
    return "it does not start as JSON or XML does, and none of its first %d lines is a CSV header with the column `Bug ID`, `bug_id` or `Issue Id`. Give a history file or a tracker's export, with its English column names."
        .formatted(CsvHeader.LAST_LINE);
  }

  private Set<String> firstKeys() {
    Set<String> keys = new HashSet<>();
    try (JsonReader json = new JsonReader(new StringReader(text))) {
      json.beginObject();
      while (json.hasNext()) {
        keys.add(json.nextName());
        json.skipValue();
      }
    } catch (IOException | IllegalStateException cutOrNoObject) {
      // The keys so far must do. The format's own reader reports what is wrong.
    }
    return keys;
  }
}
