package usher.rank;

import java.util.List;

/**
 * What one question has to learn from, oldest first.
 *
 * @param waiting reports whose outcome is still to come
 */
public record Material(List<Example> examples, List<Waiting> waiting) {
  public record Waiting(Sheet sheet, double filedDay) {}

  /** How many of the examples have a right answer. */
  public long answered() {
    return examples.stream().filter(example -> !example.right().isEmpty()).count();
  }
}
