package usher.crash;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import usher.git.Author;
import usher.git.Commit;
import usher.git.SourceFile;

/**
 * A file of a trace, and who had written it when the report was filed.
 *
 * @param lines the commit that last changed each line
 * @param holdings by person
 */
public record BlamedFile(SourceFile source, List<Commit> lines, Map<String, Holding> holdings) {

  /** A line that a wrong clock dates after the report is nobody's. */
  static BlamedFile of(
      SourceFile source, List<Commit> lines, Instant filed, Function<Author, String> person) {
    Map<String, IntList> owned = new HashMap<>();
    Map<Author, String> people = new HashMap<>();
    for (int line = 1; line <= lines.size(); line++) {
      Commit commit = lines.get(line - 1);
      if (commit.committed().isBefore(filed) && commit.authored().isBefore(filed)) {
        String owner = people.computeIfAbsent(commit.author(), person);
        owned.computeIfAbsent(owner, unused -> new IntArrayList()).add(line);
      }
    }
    Map<String, Holding> holdings = new TreeMap<>();
    owned.forEach(
        (owner, numbers) -> {
          long[] ages =
              numbers
                  .intStream()
                  .mapToLong(n -> filed.toEpochMilli() - lines.get(n - 1).authored().toEpochMilli())
                  .map(age -> Math.max(1, age))
                  .toArray();
          holdings.put(owner, Holding.of(numbers.toIntArray(), ages));
        });
    return new BlamedFile(source, lines, holdings);
  }
}
