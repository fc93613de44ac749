package usher.advice;

import usher.report.Field;

/** What Usher is asked of each report. */
public enum Question {
  SEVERITY(Field.SEVERITY),
  ASSIGNEE(Field.ASSIGNEE),
  COMPONENT(Field.COMPONENT),
  /** Only ever suggested. Its values are report ids. */
  DUPLICATE(Field.DUPLICATE_OF);

  private final Field field;

  Question(Field field) {
    this.field = field;
  }

  public Field field() {
    return field;
  }
}
