package usher.advice;

import java.util.Locale;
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

  /** As files and the configuration spell it. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return name().charAt(0) + key().substring(1);
  }
}
