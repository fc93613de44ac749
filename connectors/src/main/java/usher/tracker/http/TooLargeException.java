package usher.tracker.http;

import usher.tracker.TrackerException;

/** A request or its reply was too large. Asking for less at once can succeed. */
final class TooLargeException extends TrackerException {
  private static final long serialVersionUID = 1;

  TooLargeException(String message) {
    super(Kind.REFUSED, message);
  }
}
