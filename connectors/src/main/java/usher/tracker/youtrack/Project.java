package usher.tracker.youtrack;

import java.util.List;
import usher.json.Json;
import usher.tracker.http.Call;

/**
 * A YouTrack project, which is a product to Usher.
 *
 * @param key what its issues' ids begin with
 * @param team the id of the group that is its team; empty if Usher may not read that
 * @param mayBeHelpdesk true also where the server does not say
 */
record Project(String id, String name, String key, String team, boolean mayBeHelpdesk) {
  /** The helpdesk's settings are not in YouTrack's reference, but its own apps ask for them. */
  static final String FIELDS = "id,name,shortName,team(id),plugins(helpDeskSettings(enabled))";

  static Project of(Json project) {
    Json helpdesk = project.object("plugins").object("helpDeskSettings");
    return new Project(
        project.require("id").text("id"),
        project.text("name"),
        project.text("shortName"),
        project.object("team").text("id"),
        !helpdesk.has("enabled") || helpdesk.flag("enabled"));
  }

  /** A few of its issues, in no known order. */
  List<Json> someIssues(Session session, String fields) {
    Call call = Call.to("admin/projects/" + id + "/issues").with("fields", fields);
    return Session.ifVisible(() -> session.list(Session.slice(call, 0, 3))).orElse(List.of());
  }

  boolean isCalled(String product) {
    return name.equalsIgnoreCase(product) || key.equalsIgnoreCase(product);
  }
}
