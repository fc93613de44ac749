package usher.demo;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Field;
import usher.report.Person;
import usher.report.Report;
import usher.report.Resolution;

/** What the team does with one report after it is filed. Like any team, it is not consistent. */
final class Casework {
  static final List<String> SEVERITIES = List.of("critical", "major", "normal", "minor");

  private final Dice dice;
  private final Fault fault;
  private final List<Change> changes = new ArrayList<>();
  private final List<Comment> comments = new ArrayList<>();
  private Report report;
  private Instant time;

  Casework(Report filed, Fault fault, Dice dice) {
    this.report = filed;
    this.fault = fault;
    this.dice = dice;
    this.time = filed.filed().plus(dice.delay(Duration.ofHours(10)));
  }

  Report closeAsDuplicateOf(String original) {
    set(Team.TRIAGER, Field.COMPONENT, fault.line().area().component());
    resolve(Team.TRIAGER, Resolution.DUPLICATE, "This was reported before.");
    report = report.toBuilder().set(Field.DUPLICATE_OF, original).build();
    return finished();
  }

  Report closeAsNoBug() {
    resolve(Team.TRIAGER, "INVALID", "This is no bug. I passed it on to support.");
    return finished();
  }

  /** Triage, and then mostly a fix, which goes into the code's history too. */
  Report work(CodeHistory code) {
    set(Team.TRIAGER, Field.COMPONENT, fault.line().area().component());
    set(Team.TRIAGER, Field.SEVERITY, judgedSeverity());
    if (dice.chance(0.05)) {
      resolve(Team.TRIAGER, "WORKSFORME", "I cannot reproduce this.");
      return finished();
    }
    Person fixer = fixer(code);
    set(Team.TRIAGER, Field.ASSIGNEE, fixer.login());
    if (dice.chance(0.06)) {
      return finished();
    }
    time = time.plus(dice.delay(Duration.ofDays(fault.harm() == Harm.COSMETIC ? 12 : 4)));
    code.edit(time, fixer, fault.line(), "Bug " + report.id() + ": fix the " + fault.thing());
    resolve(fixer, Resolution.FIXED, dice.pick("Fixed.|Pushed a fix.|Done, in the next release."));
    return finished();
  }

  private String judgedSeverity() {
    int level = SEVERITIES.indexOf(fault.harm().severity);
    int slip = dice.chance(0.1) ? dice.pick(List.of(-1, 1)) : 0;
    return SEVERITIES.get(Math.max(0, Math.min(SEVERITIES.size() - 1, level + slip)));
  }

  /** A crash goes to whoever last touched the line; the rest, to whoever looks after the area. */
  private Person fixer(CodeHistory code) {
    Area area = fault.line().area();
    if (dice.chance(0.09)) {
      return dice.chance(0.7) ? area.deputy() : dice.pick(Team.DEVELOPERS);
    }
    return fault.harm() == Harm.CRASH ? code.authorOf(fault.line(), report.filed()) : area.owner();
  }

  private void resolve(Person who, String resolution, String remark) {
    comments.add(new Comment(report.id(), time, who.login(), remark, false));
    set(who, Field.STATUS, "RESOLVED");
    set(who, Field.RESOLUTION, resolution);
  }

  private void set(Person who, Field field, String value) {
    if (!report.get(field).equals(value)) {
      changes.add(new Change(time, who.login(), field, report.get(field), value));
      report = report.toBuilder().set(field, value).build();
    }
  }

  private Report finished() {
    return report.toBuilder().history(changes).comments(comments).lastChanged(time).build();
  }
}
