package usher.demo;

import java.time.Duration;
import java.util.List;
import java.util.Random;

/** Seeded chance. {@link Random} gives the same numbers on every JVM. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    random = new Random(seed);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** One of the phrases between the bars. */
  String pick(String phrases) {
    return pick(List.of(phrases.split("\\|", -1)));
  }

  /** Early choices come up more often, as busy reporters and fragile code do. */
  <T> T pickSkewed(List<T> choices) {
    return choices.get((int) (Math.pow(random.nextDouble(), 1.4) * choices.size()));
  }

  /** A wait of a minute or more, usually short and sometimes long. */
  Duration delay(Duration mean) {
    return Duration.ofSeconds(60 + (long) (-Math.log(1 - random.nextDouble()) * mean.toSeconds()));
  }
}
