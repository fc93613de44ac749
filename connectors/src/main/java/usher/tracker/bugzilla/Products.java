package usher.tracker.bugzilla;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import usher.tracker.Query;

/** A query's products. Where their names would not fit into an address, Usher sorts them out. */
record Products(Query query) {
  /** Beside a list of ids, within the 8 KB that web servers allow a request line. */
  private static final int ROOM = 2500;

  /** Empty if the request is to cover all products. */
  List<String> inRequest() {
    int length =
        query.products().stream()
            .mapToInt(name -> ("&product=" + URLEncoder.encode(name, UTF_8)).length())
            .sum();
    return length > ROOM ? List.of() : query.products();
  }

  /** Tells the products in the reply to such a request that were not asked for. */
  Predicate<String> unwanted() {
    if (inRequest().equals(query.products())) {
      return name -> false;
    }
    Set<String> wanted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    wanted.addAll(query.products());
    return name -> !wanted.contains(name);
  }
}
