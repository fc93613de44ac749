package usher.report;

import java.time.Instant;

/**
 * A file attached to a report.
 *
 * @param contentType the uploader's claim
 * @param restricted whether fewer people can read it than can read its report
 * @param text the content of a log that was read; otherwise empty
 */
public record Attachment(
    String id,
    Instant time,
    String author,
    String name,
    String contentType,
    long size,
    boolean patch,
    boolean restricted,
    String text) {

  public Attachment withText(String content) {
    return new Attachment(id, time, author, name, contentType, size, patch, restricted, content);
  }

  public Attachment by(String login) {
    return new Attachment(id, time, login, name, contentType, size, patch, restricted, text);
  }
}
