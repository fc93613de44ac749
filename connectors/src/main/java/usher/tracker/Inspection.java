package usher.tracker;

import java.util.List;

/**
 * What is amiss with the products of a query. Each entry is a sentence with the remedy.
 *
 * @param problems those that make Usher misread the reports
 * @param missingPermissions those that only setting fields needs
 * @param missingFields those that Usher can do without, at the cost of an answer
 */
public record Inspection(
    List<String> problems, List<String> missingPermissions, List<String> missingFields) {
  public static final Inspection FINE = new Inspection(List.of(), List.of(), List.of());
}
