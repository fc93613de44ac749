package usher.tracker;

import java.util.List;

/**
 * What is amiss with the products of a query. Each entry is a sentence with the remedy.
 *
 * @param problems those that make Usher misread the reports
 * @param missingPermissions those that only setting fields needs
 */
public record Inspection(List<String> problems, List<String> missingPermissions) {
  public static final Inspection FINE = new Inspection(List.of(), List.of());
}
