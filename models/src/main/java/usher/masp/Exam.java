package usher.masp;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import usher.score.Guess;

/**
 * What MASP learns from, and the reports that it is then asked about.
 *
 * @param vectors learned from the reports on the side of the lessons, ordinary ones too
 */
public record Exam(WordVectors vectors, List<Masp.Case> lessons, List<Masp.Case> questions) {
  /** Learns what was known at a time, and is asked about every later report. */
  public static Exam inTime(Chronicle history, Instant from) {
    return new Exam(
        WordVectors.learn(history.filedBefore(from)),
        history.knownAt(from),
        history.filedFrom(from));
  }

  /** The paper's protocol: learns from the other products, and is asked about all of this one. */
  public static Exam leavingOut(int product, List<Chronicle> products) {
    List<Chronicle> others = new ArrayList<>(products);
    Chronicle heldOut = others.remove(product);
    return new Exam(
        WordVectors.learn(
            others.stream().flatMap(other -> other.filedBefore(Instant.MAX).stream()).toList()),
        others.stream().flatMap(other -> other.filedFrom(Instant.MIN).stream()).toList(),
        heldOut.filedFrom(Instant.MIN));
  }

  public Grades sit(Set<Aspect> chosen) {
    double[] severe =
        Masp.fit(lessons, vectors, chosen)
            .severe(questions.stream().map(Masp.Case::aspects).toList());
    return Grades.of(
        IntStream.range(0, severe.length)
            .mapToObj(i -> new Guess(severe[i], questions.get(i).severe()))
            .toList());
  }
}
