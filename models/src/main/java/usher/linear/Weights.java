package usher.linear;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** A model as bytes, and back. */
public final class Weights {
  /** A model's {@code write} method. */
  public interface Writer {
    void write(DataOutput out) throws IOException;
  }

  /** A model's {@code read} method. */
  public interface Reader<T> {
    T read(DataInput in) throws IOException;
  }

  private Weights() {}

  public static byte[] toBytes(Writer model) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      model.write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static <T> T fromBytes(byte[] bytes, Reader<T> reader) {
    try {
      return reader.read(new DataInputStream(new ByteArrayInputStream(bytes)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A model that lies beside a class. */
  public static <T> T shipped(Class<?> beside, String name, Reader<T> reader) {
    try (InputStream in = beside.getResourceAsStream(name)) {
      return fromBytes(
          Objects.requireNonNull(in, name + " is missing from this build").readAllBytes(), reader);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
