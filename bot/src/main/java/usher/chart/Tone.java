package usher.chart;

import java.util.Locale;

/** A colour by its role. The style sheet gives each a light and a dark form. */
public enum Tone {
  FIRST,
  SECOND,
  THIRD,
  QUIET;

  /** The colour of a chart's series, counted from zero. */
  public static Tone ofSeries(int number) {
    return values()[Math.min(number, QUIET.ordinal())];
  }

  String style() {
    return name().toLowerCase(Locale.ROOT);
  }
}
