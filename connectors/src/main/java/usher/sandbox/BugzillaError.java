package usher.sandbox;

import com.google.gson.JsonObject;

/** One of Bugzilla's numbered errors. */
final class BugzillaError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int code;

  BugzillaError(int code, String message) {
    super(message);
    this.code = code;
  }

  static BugzillaError unknown(String what, String name) {
    return new BugzillaError(51, "There is no " + what + " named '" + name + "'.");
  }

  int status() {
    return switch (code) {
      case 100500 -> 200;
      case 51, 101, 32614 -> 404;
      case 102, 113, 115, 120, 301, 304, 410, 505 -> 401;
      default -> 400;
    };
  }

  JsonObject body() {
    JsonObject body = new JsonObject();
    body.addProperty("error", true);
    body.addProperty("code", code);
    body.addProperty("message", getMessage());
    body.addProperty("documentation", "https://bugzilla.readthedocs.org/en/5.0/api/");
    return body;
  }
}
