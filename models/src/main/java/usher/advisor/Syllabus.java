package usher.advisor;

import java.util.List;
import java.util.Map;
import usher.rank.Example;
import usher.rank.Topic;

/**
 * Each question's examples, oldest first.
 *
 * @param day of the last event that is known
 */
public record Syllabus(Map<Topic<?>, List<Example>> examples, double day) {}
