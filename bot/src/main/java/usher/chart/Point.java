package usher.chart;

/** A place in the units of a chart's axes. */
public record Point(double x, double y) {}
