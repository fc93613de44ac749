package usher.config;

import java.util.List;

/** A whole configuration, in the file's order. */
public record Config(List<TrackerConfig> trackers, List<ProjectConfig> projects) {
  public Config {
    trackers = List.copyOf(trackers);
    projects = List.copyOf(projects);
  }

  /**
   * Reads each secret that a project needs, so that a missing one stops Usher before it starts.
   *
   * @throws ConfigException at the first that is missing
   */
  public void checkSecrets() {
    for (ProjectConfig project : projects) {
      project.tracker().key().read();
      project.repositories().forEach(repository -> repository.token().ifPresent(Secret::read));
    }
  }
}
