package usher.cli;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Times as people type and read them. One without an offset is in UTC. */
final class Moments implements ITypeConverter<Instant> {
  private static final DateTimeFormatter SHOWN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  @Override
  public Instant convert(String typed) {
    String iso =
        typed
            .strip()
            .toUpperCase(Locale.ROOT)
            .replaceFirst(" ?UTC$", "")
            .replaceFirst("^([0-9-]{10})$", "$1 00:00")
            .replaceFirst(" ", "T");
    try {
      return iso.matches(".*T.*[-+Z].*")
          ? OffsetDateTime.parse(iso).toInstant()
          : LocalDateTime.parse(iso).toInstant(ZoneOffset.UTC);
    } catch (DateTimeParseException e) {
      throw new TypeConversionException(
          "`" + typed + "` is no time. Write 2027-01-31, \"2027-01-31 14:00\" (both in UTC) or 2027-01-31T14:00+01:00.");
    }
  }

  static String shown(Instant time) {
    return SHOWN.format(time);
  }
}
