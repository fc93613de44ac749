package usher.sandbox;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import okhttp3.HttpUrl;
import usher.json.Json;
import usher.report.Field;
import usher.report.Report;

/**
 * A call to the sandbox Bugzilla, and what its caller may see.
 *
 * @param user empty for a stranger
 */
record BugzillaRequest(HttpUrl url, Json body, String user, Set<String> groups) {
  List<String> all(String name) {
    return url.queryParameterValues(name).stream().filter(Objects::nonNull).toList();
  }

  Optional<String> first(String name) {
    return all(name).stream().findFirst();
  }

  /** A parameter that also takes several values with commas between them. */
  List<String> list(String name) {
    return all(name).stream().flatMap(value -> Report.entries(value).stream()).toList();
  }

  boolean isSignedIn() {
    return !user.isEmpty();
  }

  void requireSignIn() {
    if (!isSignedIn()) {
      throw new BugzillaError(410, "You must log in before using this part of Bugzilla.");
    }
  }

  boolean isInsider() {
    return groups.contains(Site.INSIDERS);
  }

  boolean owns(Report report) {
    return isSignedIn()
        && (user.equals(report.reporter()) || user.equals(report.get(Field.ASSIGNEE)));
  }

  boolean sees(Report report) {
    return groups.containsAll(report.audience())
        || owns(report)
        || new Edit(report).watchers.contains(user);
  }

  /** The bug, or the error that fails the whole call. */
  Report bug(Records records, String id) {
    if (!id.matches("\\d+")) {
      throw new BugzillaError(100, "'" + id + "' is not a valid bug number nor an alias to a bug.");
    }
    Report report = records.byId().get(id);
    if (report == null) {
      throw new BugzillaError(101, "Bug #" + id + " does not exist.");
    }
    if (!sees(report)) {
      throw new BugzillaError(102, "You are not authorized to access bug #" + id + ".");
    }
    return report;
  }

  /** Applies {@code include_fields} and {@code exclude_fields}. A person brings their detail. */
  JsonObject trimmed(JsonObject whole) {
    Set<String> included =
        list("include_fields").stream()
            .map(name -> name.split("\\.", 2)[0])
            .collect(Collectors.toSet());
    if (!included.isEmpty() && !included.contains("_default") && !included.contains("_all")) {
      whole.keySet().removeIf(key -> !included.contains(key.replace("_detail", "")));
    }
    list("exclude_fields").forEach(whole::remove);
    return whole;
  }
}
