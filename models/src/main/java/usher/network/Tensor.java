package usher.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Trained weights on the Java heap, where they can be kept and stored without being closed. */
public record Tensor(long[] shape, float[] values) {
  public static Tensor of(NDArray array) {
    return new Tensor(array.getShape().getShape(), array.toFloatArray());
  }

  public NDArray on(NDManager manager) {
    return manager.create(values, new Shape(shape));
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(shape.length);
    for (long size : shape) {
      out.writeLong(size);
    }
    for (float value : values) {
      out.writeFloat(value);
    }
  }

  public static Tensor read(DataInput in) throws IOException {
    long[] shape = new long[in.readInt()];
    long count = 1;
    for (int i = 0; i < shape.length; i++) {
      shape[i] = in.readLong();
      count *= shape[i];
    }
    float[] values = new float[Math.toIntExact(count)];
    for (int i = 0; i < values.length; i++) {
      values[i] = in.readFloat();
    }
    return new Tensor(shape, values);
  }
}
