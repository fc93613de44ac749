package usher.archive;

import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a file's times. Whether the day or the month comes first is settled once, for them all. */
final class Dates {
  record Cell(long line, String text) {}

  /** No country puts the month first and writes dots. */
  private static final Pattern DOTTED = Pattern.compile("\\d\\d?\\. ?\\d\\d?\\.");

  private final Export export;
  private final Zones zones;
  private final Optional<DateOrder> order;

  /** The cells are those that may show the order. */
  Dates(Export export, List<Cell> cells) {
    this.export = export;
    zones = new Zones(export.reading().zone());
    order = export.reading().order().or(() -> shownBy(cells));
    // So that a refusal names the file's first bad time.
    cells.forEach(this::read);
  }

  Instant read(Cell cell) {
    Optional<Instant> time = read(cell, order.orElse(DateOrder.DAY_FIRST));
    if (order.isEmpty()
        && !DOTTED.matcher(cell.text()).lookingAt()
        && !time.equals(read(cell, DateOrder.MONTH_FIRST))) {
      throw export.fault(
          cell.line(),
          "%s may have the day or the month first, and no other date in the file tells. Add --dates day-first or --dates month-first."
              .formatted(Export.quoted(cell.text())));
    }
    return time.orElseThrow(
        () ->
            export.fault(
                cell.line(),
                "%s is no time that Usher can read%s. Write it as 2024-03-31 14:05:00. If it ends in a zone's abbreviation, name that zone with --time-zone."
                    .formatted(
                        Export.quoted(cell.text()),
                        export.reading().order().map(o -> " with --dates " + o.key()).orElse(""))));
  }

  private Optional<Instant> read(Cell cell, DateOrder assumed) {
    return WrittenTime.read(cell.text(), assumed, zones);
  }

  private Optional<DateOrder> shownBy(List<Cell> cells) {
    Map<DateOrder, Cell> proofs = new EnumMap<>(DateOrder.class);
    for (Cell cell : cells) {
      boolean dayFirst = read(cell, DateOrder.DAY_FIRST).isPresent();
      if (dayFirst != read(cell, DateOrder.MONTH_FIRST).isPresent()) {
        proofs.putIfAbsent(dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST, cell);
      }
    }
    if (proofs.size() > 1) {
      List<Cell> both = List.copyOf(proofs.values());
      throw export.fault(
          both.get(0).line(),
          "%s has the day first, but %s on line %d the month. Write all dates as 2024-03-31 14:05:00."
              .formatted(
                  Export.quoted(both.get(0).text()),
                  Export.quoted(both.get(1).text()),
                  both.get(1).line()));
    }
    return proofs.keySet().stream().findFirst();
  }
}
