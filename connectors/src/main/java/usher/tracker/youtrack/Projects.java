package usher.tracker.youtrack;

import java.util.Comparator;
import java.util.List;
import usher.tracker.Query;
import usher.tracker.http.Call;

/** The projects that Usher can see, as they were last listed. */
final class Projects {
  private final Session session;
  private volatile List<Project> known = List.of();

  Projects(Session session) {
    this.session = session;
  }

  /** Those of the query that exist, by name. A name that is new is looked for once more. */
  List<Project> of(Query query) {
    List<Project> listed = known;
    boolean complete =
        query.products().stream().allMatch(name -> listed.stream().anyMatch(p -> p.isCalled(name)));
    return complete && !listed.isEmpty() ? among(listed, query) : afresh(query);
  }

  List<Project> afresh(Query query) {
    known =
        session.all(Call.to("admin/projects").with("fields", Project.FIELDS)).stream()
            .map(Project::of)
            .sorted(Comparator.comparing(Project::name))
            .toList();
    return among(known, query);
  }

  private static List<Project> among(List<Project> projects, Query query) {
    return projects.stream()
        .filter(p -> query.products().isEmpty() || query.products().stream().anyMatch(p::isCalled))
        .toList();
  }
}
