package usher.advice;

import java.util.List;

/**
 * One possible answer to a question.
 *
 * @param evidence the strongest first; only the leading suggestions have any
 */
public record Suggestion(String value, double probability, List<Evidence> evidence) {}
