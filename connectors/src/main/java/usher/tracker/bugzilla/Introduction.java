package usher.tracker.bugzilla;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import usher.json.Json;
import usher.tracker.Connection;
import usher.tracker.TrackerException;
import usher.tracker.http.ApiKey;
import usher.tracker.http.Call;
import usher.tracker.http.Reply;

/** The first requests to a site of which only an address and a key are known. */
final class Introduction {
  /** The query comes last, since it leaves the key in the web server's log. */
  private static final List<KeyPlace> PLACES =
      List.of(KeyPlace.HEADER, KeyPlace.BEARER, KeyPlace.QUERY);

  private static final String NO_SUCH_ROUTE = "32614";
  private static final Set<String> NOT_SIGNED_IN = Set.of("410", "505");

  private Introduction() {}

  static Optional<URI> recognise(Connection connection) {
    try (Session session = new Session(connection)) {
      return session
          .send(Call.to("version"), null, ApiKey.NONE)
          .json()
          .filter(body -> body.has("version") || (body.has("code") && body.has("documentation")))
          .map(body -> session.site().uri());
    }
  }

  /**
   * Goes on to another place only if the key was overlooked. A refusal ends it, so a wrong key
   * counts once towards the five in a minute for which Mozilla blocks an address.
   */
  static Connection introduce(Connection given) {
    ApiKey key = ApiKey.from(given.key());
    for (KeyPlace place : KeyPlace.known(given).map(List::of).orElse(PLACES)) {
      Connection tried = given.withOptions(Map.of(KeyPlace.OPTION, place.setting()));
      try (Session session = new Session(tried)) {
        Optional<String> login = signedInAs(session, key, given.login());
        if (login.isPresent()) {
          return given.login().isEmpty() ? tried.withLogin(login.get()) : tried;
        }
      }
    }
    throw new TrackerException(
        TrackerException.Kind.SIGN_IN,
        "Bugzilla overlooked the API key, and answered as it would a stranger. Check the option `"
            + KeyPlace.OPTION
            + "` if you gave it, and that no proxy drops the key.");
  }

  /**
   * Absent if the key was overlooked; empty if it was taken, but the site does not say whose it is.
   */
  private static Optional<String> signedInAs(Session session, ApiKey key, String expected) {
    Reply whoami = session.send(Call.to("whoami"), null, key);
    if (!codeOf(whoami).equals(NO_SUCH_ROUTE)) {
      return unlessOverlooked(whoami, key).map(me -> me.text("name"));
    }
    // Stock Bugzilla lacks that call, but shows saved searches for the caller's account alone.
    Call users =
        Call.to("user")
            .with("match", expected.isEmpty() ? "*" : expected)
            .with("include_fields", "name,saved_searches");
    return unlessOverlooked(session.send(users, null, key), key)
        .map(
            reply ->
                reply.objects("users").stream()
                    .filter(user -> user.has("saved_searches"))
                    .map(user -> user.text("name"))
                    .findFirst()
                    .orElse(""));
  }

  private static Optional<Json> unlessOverlooked(Reply reply, ApiKey key) {
    return NOT_SIGNED_IN.contains(codeOf(reply))
        ? Optional.empty()
        : Optional.of(Replies.accepted(reply, false, key));
  }

  private static String codeOf(Reply reply) {
    return reply.json().map(body -> body.text("code")).orElse("");
  }
}
