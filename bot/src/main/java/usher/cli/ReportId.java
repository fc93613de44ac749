package usher.cli;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A report's id as people type it: {@code 123}, {@code #123}, {@code bug 123}, {@code SHOP-12}. */
final class ReportId implements ITypeConverter<String> {
  private static final Pattern ID = Pattern.compile("(?:BUG )?#?((?:\\w+-)?[0-9]{1,18})");

  static Optional<String> in(String typed) {
    Matcher id = ID.matcher(typed.strip().toUpperCase(Locale.ROOT));
    return id.matches() ? Optional.of(id.group(1)) : Optional.empty();
  }

  @Override
  public String convert(String typed) {
    return in(typed)
        .orElseThrow(() -> new TypeConversionException("give a report's id, such as 123."));
  }
}
