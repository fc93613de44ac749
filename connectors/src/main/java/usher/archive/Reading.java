package usher.archive;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * How to read an export.
 *
 * @param zone that of the times which name none
 * @param order empty to let the file's dates show it
 * @param notes gets a sentence for each thing that the file lacks, or that was skipped
 */
public record Reading(
    Purpose purpose, ZoneId zone, Optional<DateOrder> order, Consumer<String> notes) {
  static final Reading DEFAULT =
      new Reading(Purpose.LEARN, ZoneOffset.UTC, Optional.empty(), note -> {});

  /** Learning needs each report's outcome and its time; a prediction needs neither. */
  public enum Purpose {
    LEARN,
    PREDICT
  }
}
