package usher.report;

/**
 * A part of a product that reports are filed against.
 *
 * @param defaultAssignee who gets its new reports, or empty
 * @param active whether it still takes reports
 */
public record Component(String product, String name, String defaultAssignee, boolean active) {}
