package usher.check;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import usher.config.ProjectConfig;
import usher.config.RepositoryConfig;
import usher.git.Author;
import usher.git.Codebase;
import usher.git.Committer;
import usher.git.GitCodebase;
import usher.git.WhoIsWho;
import usher.report.Field;
import usher.report.Report;
import usher.tracker.Tracker;

/** Fetches the repositories, and lists the recent committers who have no known login. */
record RepositoryCheck(ProjectConfig project, Tracker tracker, Path data, Consumer<Finding> tell) {
  private static final Duration RECENT = Duration.ofDays(180);
  private static final int MOST_LISTED = 15;

  /** Returns what the commits tell of their authors. */
  WhoIsWho fetch() {
    WhoIsWho who = new WhoIsWho(project.identities());
    try (Codebase code =
        GitCodebase.open(
            project.repositories().stream().map(RepositoryConfig::settings).toList(), data)) {
      code.fetch();
      code.problems().forEach(problem -> tell.accept(Finding.problem(problem)));
      for (RepositoryConfig repository : project.repositories()) {
        String name = repository.name();
        long commits = code.commits().stream().filter(c -> c.repository().equals(name)).count();
        if (commits > 0) {
          tell.accept(Finding.ok("The repository %s has %d commits.".formatted(name, commits)));
        }
      }
      code.commits().forEach(who::learn);
    }
    return who;
  }

  /** The reports are recent ones, which show the tracker's people. */
  void match(WhoIsWho who, List<Report> reports, Instant now) {
    for (Report report : reports) {
      who.learn(report.reporter(), "");
      who.learn(report.get(Field.ASSIGNEE), "");
      report.comments().forEach(comment -> who.learn(comment.author(), ""));
      report.realNames().forEach(who::learn);
    }
    Instant since = now.minus(RECENT);
    List<String> addresses =
        who.unmatched(since).stream()
            .flatMap(committer -> committer.identities().stream().map(Author::address))
            .filter(address -> !address.isEmpty())
            .toList();
    tracker.people(addresses).values().forEach(person -> who.learn(person.login(), person.name()));
    list(who.unmatched(since));
  }

  private void list(List<Committer> unmatched) {
    for (Committer committer : unmatched.stream().limit(MOST_LISTED).toList()) {
      tell.accept(
          Finding.note(
              "No login was found for %s (commits: %d). Give one under `identities`."
                  .formatted(committer.identities().get(0), committer.commits())));
    }
    if (unmatched.size() > MOST_LISTED) {
      tell.accept(
          Finding.note(
              "Nor for %d more recent committers.".formatted(unmatched.size() - MOST_LISTED)));
    }
  }
}
