package usher.report;

import java.time.Instant;

/**
 * A comment other than the description.
 *
 * @param id unique within its report
 * @param restricted whether fewer people can read it than can read its report
 */
public record Comment(String id, Instant time, String author, String text, boolean restricted) {
  public Comment by(String login) {
    return new Comment(id, time, login, text, restricted);
  }
}
