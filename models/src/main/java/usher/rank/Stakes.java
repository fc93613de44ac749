package usher.rank;

import java.util.Set;

/**
 * What an answer could change. The network never sees this.
 *
 * @param filedWith the field's value on arrival
 * @param atDefault whether nobody chose that value
 * @param reporter who needs no triage if they fix their own report
 * @param barred candidates that cannot take the report
 * @param arrivals what the value on arrival says of each candidate
 */
public record Stakes(
    String filedWith, boolean atDefault, String reporter, Set<String> barred, Arrivals arrivals) {
  public Stakes(String filedWith, boolean atDefault, String reporter, Set<String> barred) {
    this(filedWith, atDefault, reporter, barred, Arrivals.UNKNOWN);
  }
}
