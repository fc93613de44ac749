package usher.check;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import usher.config.Mode;
import usher.config.ProjectConfig;
import usher.git.WhoIsWho;
import usher.report.Report;
import usher.tracker.Account;
import usher.tracker.Connection;
import usher.tracker.Inspection;
import usher.tracker.Tracker;
import usher.tracker.TrackerException;

/**
 * Checks one project, and tells each finding as it is made.
 *
 * @param data where repositories are mirrored
 */
public record Checkup(ProjectConfig project, Tracker tracker, Path data, Consumer<Finding> tell) {
  public void run(Instant now) {
    Optional<List<Report>> recent = Optional.empty();
    try {
      signIn();
      new NameCheck(project, tracker, tell).run();
      recent = Optional.of(new ReportCheck(project, tracker, tell).run(now));
    } catch (TrackerException e) {
      tell.accept(Finding.problem(String.valueOf(e.getMessage())));
    }
    if (!project.repositories().isEmpty()) {
      RepositoryCheck repositories = new RepositoryCheck(project, tracker, data, tell);
      WhoIsWho committers = repositories.fetch();
      recent.ifPresent(reports -> repositories.match(committers, reports, now));
    }
    ScheduleCheck.of(project, now).forEach(tell);
  }

  private void signIn() {
    Account account = tracker.signIn();
    tell.accept(Finding.ok("Signed in as " + account.login() + "."));
    if (Connection.isExposed(project.tracker().url(), project.tracker().proxy())) {
      tell.accept(Finding.note("The key crosses the network unencrypted. Use https if you can."));
    }
    Inspection inspection = tracker.inspect(project.query());
    inspection.problems().forEach(problem -> tell.accept(Finding.problem(problem)));
    inspection.missingFields().forEach(field -> tell.accept(Finding.note(field)));
    List<String> permissions = new ArrayList<>(account.missingPermissions());
    permissions.addAll(inspection.missingPermissions());
    if (permissions.isEmpty()) {
      tell.accept(Finding.ok("The account may comment and set fields."));
    }
    for (String missing : permissions) {
      tell.accept(
          project.mode() == Mode.APPLY
              ? Finding.problem(missing)
              : Finding.note(missing + " Only `mode: apply` needs that."));
    }
  }
}
