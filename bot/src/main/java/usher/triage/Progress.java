package usher.triage;

/** Shows how far a long task has come. */
public interface Progress {
  Progress NONE = task -> (done, total) -> {};

  Bar start(String task);

  interface Bar extends AutoCloseable {
    /** The total is -1 while it is not known. */
    void at(long done, long total);

    @Override
    default void close() {}
  }
}
