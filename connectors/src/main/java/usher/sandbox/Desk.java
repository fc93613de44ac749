package usher.sandbox;

import usher.report.Field;
import usher.report.Report;

/** What people do on a tracker in a day's work. Each deed is stamped with the tracker's clock. */
public interface Desk {
  /**
   * Files a report. Its id, times, comments and history are ignored; fields that it leaves unset
   * get their defaults.
   *
   * @return the id that the tracker gave it
   */
  String file(Report draft);

  /** Sets a field. For tags and watchers, the value holds entries to add. */
  void change(String id, String who, Field field, String value);

  void comment(String id, String who, String text);

  void attach(String id, String who, String name, String contentType, byte[] content);
}
