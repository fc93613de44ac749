package usher.triage;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import usher.report.Report;
import usher.store.Decision;
import usher.store.Tickets;
import usher.triage.gate.Confirmation;
import usher.triage.gate.Counsel;
import usher.triage.gate.Gate;
import usher.triage.gate.Situation;
import usher.triage.intake.Project;

/** Older open reports, which Usher triages only when asked. The poll does the writing. */
public final class Backlog {
  /** A report, and what Usher would now write to it. */
  public record Entry(Report report, Decision decision) {}

  private final Project project;
  private final Gate gate;

  Backlog(Project project, Counsel counsel) {
    this.project = project;
    this.gate = new Gate(counsel);
  }

  /** The newest reports that were not asked for yet and that Usher has something to say on. */
  List<Entry> preview(Instant since, int most) {
    List<Entry> entries = new ArrayList<>();
    Tickets tickets = project.store().tickets();
    // Others that wait may be about to be turned away for their age.
    Set<String> inLine =
        tickets.inState(Tickets.State.WAITING).stream()
            .filter(tickets::isBacklog)
            .collect(Collectors.toSet());
    for (String id : project.store().reports().filedSince(since)) {
      if (entries.size() == most) {
        break;
      }
      project.shutdown().checkpoint();
      if (!inLine.contains(id)) {
        project.store().reports().find(id).flatMap(this::entry).ifPresent(entries::add);
      }
    }
    return entries;
  }

  private Optional<Entry> entry(Report report) {
    new Confirmation(project).adopt(report);
    Decision decision = gate.preview(Situation.of(project, report));
    return decision.comment().isEmpty()
        ? Optional.empty()
        : Optional.of(new Entry(report, decision));
  }
}
