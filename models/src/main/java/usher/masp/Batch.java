package usher.masp;

import static usher.masp.WordVectors.SIZE;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Reports of about the same length, so that little of the work is padding. */
record Batch(List<Batch.Entry> entries) {
  static final int REPORTS = 128;

  /** One report: its place in the caller's list, its words' rows and its numbers. */
  record Entry(int place, int[] rows, List<Double> numbers) {}

  static List<Entry> entries(List<Aspects> reports, WordVectors vectors, Set<Aspect> chosen) {
    return IntStream.range(0, reports.size())
        .mapToObj(i -> new Entry(i, vectors.rows(reports.get(i)), reports.get(i).numbers(chosen)))
        .toList();
  }

  static List<Batch> of(List<Entry> entries) {
    List<Entry> sorted =
        entries.stream().sorted(Comparator.comparingInt(entry -> entry.rows().length)).toList();
    List<Batch> batches = new ArrayList<>();
    for (int from = 0; from < sorted.size(); from += REPORTS) {
      batches.add(new Batch(sorted.subList(from, Math.min(sorted.size(), from + REPORTS))));
    }
    return batches;
  }

  static List<Batch> shuffled(List<Entry> entries, Random random) {
    List<Entry> mixed = new ArrayList<>(entries);
    Collections.shuffle(mixed, random);
    List<Batch> batches = of(mixed);
    Collections.shuffle(batches, random);
    return batches;
  }

  /**
   * The words' rows, position by position. A short text repeats its last word, which cannot change
   * a maximum, so no mask is needed.
   */
  int[] rows() {
    int[] rows = new int[entries.get(entries.size() - 1).rows().length * entries.size()];
    for (int i = 0; i < rows.length; i++) {
      int[] text = entries.get(i % entries.size()).rows();
      rows[i] = text[Math.min(i / entries.size(), text.length - 1)];
    }
    return rows;
  }

  /** Positions by reports by the vectors' size. */
  NDArray words(NDManager manager, WordVectors vectors) {
    int[] rows = rows();
    float[] values = new float[rows.length * SIZE];
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(vectors.values, rows[i] * SIZE, values, i * SIZE, SIZE);
    }
    return manager.create(values, new Shape(rows.length / entries.size(), entries.size(), SIZE));
  }

  /** Positions by reports by one. With no aspect that gives a number, it is one zero each. */
  NDArray numbers(NDManager manager) {
    int count = entries.get(0).numbers().size();
    float[] values = new float[Math.max(1, count) * entries.size()];
    for (int i = 0; i < count * entries.size(); i++) {
      values[i] = entries.get(i % entries.size()).numbers().get(i / entries.size()).floatValue();
    }
    return manager.create(values, new Shape(Math.max(1, count), entries.size(), 1));
  }
}
