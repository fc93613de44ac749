package usher.advisor;

import java.util.Map;
import usher.rank.Material;
import usher.rank.Topic;
import usher.starter.Ratings;

/**
 * Each question's examples, oldest first.
 *
 * @param ratings every known severity, for the model that answers for new products
 * @param day of the last event that is known
 */
public record Syllabus(Map<Topic<?>, Material> examples, Ratings ratings, double day) {}
