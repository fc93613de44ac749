package usher.triage.gate;

import java.util.List;
import java.util.Optional;
import usher.config.Mode;
import usher.report.Field;
import usher.report.Report;
import usher.store.Decision;
import usher.store.FieldChange;
import usher.store.Write;
import usher.triage.intake.Project;

/**
 * A write whose fields were saved and whose comment was not, on a tracker that takes them apart.
 */
record HalfWrite(Aftermath after) {
  /** Absent if nothing that the write meant to change was changed by Usher. */
  static Optional<HalfWrite> in(Aftermath after) {
    Write write = after.write();
    List<FieldChange> meant = after.project().store().fieldChanges().of(write);
    boolean begun =
        write.changesSince(after.report()).stream()
            .filter(change -> after.project().isUsher(change.author()))
            .anyMatch(
                change ->
                    meant.stream()
                        .anyMatch(
                            one ->
                                one.field() == change.field()
                                    && one.to().equalsIgnoreCase(change.to())));
    return begun ? Optional.of(new HalfWrite(after)) : Optional.empty();
  }

  /**
   * The decision whose comment is missing, if that comment is still true and may still be posted.
   */
  Optional<Decision> unsaid() {
    Project project = after.project();
    Report report = after.report();
    return project
        .store()
        .writes()
        .decision(after.write())
        .filter(decision -> project.config().mode() != Mode.OBSERVE)
        .filter(decision -> report.isOpen() && Situation.of(project, report).isCurrent())
        .filter(this::fieldsStillHold)
        .filter(this::mayStillCite);
  }

  private boolean fieldsStillHold(Decision decision) {
    return decision.fields().entrySet().stream()
        .allMatch(
            set ->
                set.getKey() == Field.TAGS
                    || after.report().get(set.getKey()).equalsIgnoreCase(set.getValue()));
  }

  private boolean mayStillCite(Decision decision) {
    Citations citations =
        new Citations(Situation.of(after.project(), after.report()), decision.answers());
    return citations.hidden().isEmpty()
        && decision.answers().stream().allMatch(answer -> citations.fit(answer).equals(answer));
  }
}
