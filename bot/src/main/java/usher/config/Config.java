package usher.config;

import java.util.List;

/** A whole configuration, in the file's order. */
public record Config(List<TrackerConfig> trackers, List<ProjectConfig> projects) {
  public Config {
    trackers = List.copyOf(trackers);
    projects = List.copyOf(projects);
  }
}
