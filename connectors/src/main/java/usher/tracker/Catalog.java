package usher.tracker;

import java.util.List;
import usher.report.Component;
import usher.report.SeverityScale;

/**
 * The legal values and defaults of a project.
 *
 * @param products those of the query that exist and that Usher can see
 */
public record Catalog(
    List<String> products,
    List<Component> components,
    SeverityScale severities,
    List<String> priorities,
    String initialPriority) {}
