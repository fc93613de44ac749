package usher.advisor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import usher.git.Codebase;
import usher.report.Event;
import usher.report.ProjectProfile;

/**
 * All that Usher may learn a project from.
 *
 * @param events in {@link Event#TIME_ORDER}
 * @param identities tracker logins by git address or name, where they cannot be guessed
 * @param starter whether the models that ship with Usher may be used
 */
public record Knowledge(
    List<Event> events,
    ProjectProfile profile,
    Optional<Codebase> code,
    Map<String, String> identities,
    boolean starter) {

  /** A project with no repository. */
  public Knowledge(List<Event> events, ProjectProfile profile) {
    this(events, profile, Optional.empty(), Map.of(), true);
  }

  public Knowledge withCode(Codebase codebase, Map<String, String> logins) {
    return new Knowledge(events, profile, Optional.of(codebase), logins, starter);
  }

  public Knowledge withStarter(boolean allowed) {
    return new Knowledge(events, profile, code, identities, allowed);
  }
}
