package usher.tracker;

import java.util.List;

/**
 * The reports of one project.
 *
 * @param products the tracker's products or projects; empty for all that Usher can see
 */
public record Query(List<String> products) {
  public Query {
    products = List.copyOf(products);
  }
}
