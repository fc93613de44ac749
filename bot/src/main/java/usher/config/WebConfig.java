package usher.config;

/** Where {@code usher run} listens. */
public record WebConfig(String host, int port) {
  static final WebConfig DEFAULT = new WebConfig("127.0.0.1", 8080);

  private static final int LAST_PORT = 65_535;

  static WebConfig read(Setting setting) {
    Section web = setting.section("host", "port");
    return new WebConfig(
        web.optional("host").map(WebConfig::host).orElse(DEFAULT.host),
        web.optional("port").map(WebConfig::port).orElse(DEFAULT.port));
  }

  private static String host(Setting setting) {
    if (!setting.text().matches("[A-Za-z0-9.-]+|[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]*")) {
      throw setting.mustBe("a name or an address of this machine, such as 127.0.0.1, with no port");
    }
    return setting.text();
  }

  private static int port(Setting setting) {
    if (setting.count(0) > LAST_PORT) {
      throw setting.mustBe(LAST_PORT + " at most");
    }
    return setting.count(0);
  }
}
