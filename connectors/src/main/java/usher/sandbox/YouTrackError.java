package usher.sandbox;

import com.google.gson.JsonObject;

/** An error as YouTrack words it. The request's transaction is rolled back. */
final class YouTrackError extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int status;
  private final String code;

  YouTrackError(int status, String code, String description) {
    super(description);
    this.status = status;
    this.code = code;
  }

  static YouTrackError notFound(String id) {
    return new YouTrackError(404, "Not Found", "Entity with id " + id + " not found");
  }

  static YouTrackError badRequest(String description) {
    return new YouTrackError(400, "bad_request", description);
  }

  /** A mistake of the caller's that YouTrack reports as a failure of its own. */
  static YouTrackError serverError(String description) {
    return new YouTrackError(500, "server_error", description);
  }

  JsonObject body() {
    JsonObject body = new JsonObject();
    body.addProperty("error", code);
    body.addProperty("error_description", getMessage());
    return body;
  }
}
