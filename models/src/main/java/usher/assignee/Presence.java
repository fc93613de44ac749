package usher.assignee;

import usher.memory.Inquiry;
import usher.memory.Scope;
import usher.memory.Tally;
import usher.memory.Trail;
import usher.rank.Columns;
import usher.rank.Signal;

/** Whether a person is around, and how much they have done. */
record Presence() implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    Tally fixes = inquiry.tally(Trail.FIXER, Scope.PROJECT);
    Tally assignments = inquiry.tally(Trail.ASSIGNEE, Scope.PROJECT);
    Tally nearby = inquiry.tally(Trail.FIXER, Scope.COMPONENT);
    columns.days(inquiry::daysIdle);
    columns.days(person -> fixes.daysSince(person, inquiry.today()));
    columns.days(person -> nearby.daysSince(person, inquiry.today()));
    columns.days(person -> assignments.daysSince(person, inquiry.today()));
    columns.count(fixes::times);
    // Some people are given reports to pass on, not to fix.
    columns.number(
        person -> Math.log((1.0 + fixes.times(person)) / (2 + assignments.times(person))));
    columns.flag(inquiry.report().reporter()::equals);
  }
}
