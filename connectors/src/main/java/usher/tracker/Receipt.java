package usher.tracker;

import java.util.List;
import usher.report.Change;

/** What a write really changed, which can be more or less than was asked. */
public record Receipt(List<Change> changes) {}
