package usher.code;

/**
 * A commit that may have to do with a report.
 *
 * @param file the file that connects them; empty if something else does
 * @param age in days, when the report was filed
 */
public record Lead(Work work, String person, String file, double age, double weight) {}
