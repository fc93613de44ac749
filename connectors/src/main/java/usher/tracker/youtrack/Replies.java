package usher.tracker.youtrack;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import usher.json.Json;
import usher.tracker.TrackerException;
import usher.tracker.TrackerException.Kind;
import usher.tracker.http.ApiKey;
import usher.tracker.http.Reply;

/** Judges a reply by its status. YouTrack's error codes vary, and its words may be translated. */
final class Replies {
  private Replies() {}

  /** Returns only if the reply is no error. */
  static void check(Reply reply, boolean toWrite, ApiKey key) {
    int status = reply.status();
    if (status < 300) {
      return;
    }
    Optional<Json> error = errorIn(reply);
    if (status == 401 || (status == 403 && error.isEmpty())) {
      throw new TrackerException(
          Kind.SIGN_IN,
          ("YouTrack did not accept the token (HTTP %d). Check that it is a permanent token with"
                  + " the scope YouTrack, and that its account is not banned.")
              .formatted(status));
    }
    // Only YouTrack's own word shows that a thing is gone, or that a write was rolled back.
    Json body = error.orElseThrow(() -> notFromYouTrack(status));
    String says = "YouTrack says: \"%s\" (HTTP %d).".formatted(key.scrub(words(body)), status);
    if (status == 404 || (status == 403 && !toWrite)) {
      throw new TrackerException(Kind.GONE, says);
    }
    throw new TrackerException(
        Kind.REFUSED,
        body.has("error_rule_name")
            ? "%s That is the workflow rule %s: have it let Usher's account through."
                .formatted(says, key.scrub(body.text("error_rule_name")))
            : says + " Check the value, and the permissions of Usher's account.");
  }

  private static TrackerException notFromYouTrack(int status) {
    return new TrackerException(
        Kind.UNAVAILABLE,
        ("The reply (HTTP %d) is not from YouTrack's REST interface. Check that YouTrack is up, and"
                + " that the address is that of its front page.")
            .formatted(status));
  }

  private static String words(Json error) {
    String what = error.text(error.has("error_description") ? "error_description" : "error");
    return Stream.concat(
            Stream.of(what), error.objects("error_children").stream().map(c -> c.text("error")))
        .collect(Collectors.joining(" "));
  }

  private static Optional<Json> errorIn(Reply reply) {
    return reply.json().filter(body -> !body.text("error").isEmpty());
  }
}
