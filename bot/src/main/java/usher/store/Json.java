package usher.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Instant;
import org.jdbi.v3.core.mapper.RowMapper;

/** The form of the database's bodies. It takes its keys from the records' component names. */
final class Json {
  static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .serializeSpecialFloatingPointValues()
          .registerTypeAdapter(Instant.class, new Millis().nullSafe())
          .create();

  private Json() {}

  /** Reads the column {@code body}. */
  static <T> RowMapper<T> body(Class<T> type) {
    return (row, context) -> GSON.fromJson(row.getString("body"), type);
  }

  private static final class Millis extends TypeAdapter<Instant> {
    @Override
    public void write(JsonWriter out, Instant time) throws IOException {
      out.value(time.toEpochMilli());
    }

    @Override
    public Instant read(JsonReader in) throws IOException {
      return Instant.ofEpochMilli(in.nextLong());
    }
  }
}
