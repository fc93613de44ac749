package usher.advisor;

import java.util.Map;
import usher.advice.Question;
import usher.rank.Sheet;
import usher.report.Report;

/**
 * One report's sheets, waiting for the rankers.
 *
 * @param report as filed, without its outcomes
 */
public record Hearing(Report report, Map<Question, Sheet> sheets) {}
