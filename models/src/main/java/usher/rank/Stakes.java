package usher.rank;

import java.util.Set;

/**
 * What an answer could change. The network never sees this.
 *
 * @param filedWith the field's value on arrival
 * @param atDefault whether nobody chose that value
 * @param reporter who needs no triage if they fix their own report
 * @param barred candidates that cannot take the report
 */
public record Stakes(String filedWith, boolean atDefault, String reporter, Set<String> barred) {}
