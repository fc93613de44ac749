package usher.archive;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;

/** The time zones that a file names, and the one that is meant where it names none. */
final class Zones {
  private final ZoneId usual;
  private final Map<String, ZoneId> byName = new HashMap<>();

  Zones(ZoneId usual) {
    this.usual = usual;
  }

  ZoneId usual() {
    return usual;
  }

  /** Throws {@link DateTimeException}, also for an abbreviation that several zones share. */
  ZoneId named(String name) {
    return byName.computeIfAbsent(name, this::find);
  }

  private ZoneId find(String name) {
    if (!name.matches("(?i)(?!utc|gmt)[a-z]{3,4}")) {
      return ZoneId.of(
          name.contains("/")
              ? name
              : name.toUpperCase(Locale.ROOT).replaceFirst("([-+])(\\d:)", "$10$2"));
    }
    List<ZoneOffset> meant = offsets(name, Stream.of(TimeZone.getTimeZone(usual)));
    if (meant.isEmpty()) {
      meant = offsets(name, Arrays.stream(TimeZone.getAvailableIDs()).map(TimeZone::getTimeZone));
    }
    if (meant.size() != 1) {
      throw new DateTimeException("No single zone is called " + name);
    }
    return meant.get(0);
  }

  private static List<ZoneOffset> offsets(String name, Stream<TimeZone> zones) {
    return zones
        .flatMap(
            zone ->
                Stream.of(false, true)
                    .filter(summer -> !summer || zone.useDaylightTime())
                    .filter(
                        summer ->
                            name.equalsIgnoreCase(
                                zone.getDisplayName(summer, TimeZone.SHORT, Locale.ENGLISH)))
                    .map(summer -> zone.getRawOffset() + (summer ? zone.getDSTSavings() : 0)))
        .distinct()
        .map(millis -> ZoneOffset.ofTotalSeconds(millis / 1000))
        .toList();
  }
}
