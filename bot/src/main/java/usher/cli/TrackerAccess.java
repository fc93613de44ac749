package usher.cli;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import usher.config.Secret;
import usher.config.Spelling;
import usher.config.TrackerConfig;
import usher.setup.Recognition;
import usher.tracker.Connection;
import usher.tracker.Connector;

/** How {@code usher init} reaches a tracker, and signs in. */
final class TrackerAccess {
  @Parameters(
      paramLabel = "URL",
      description = "The tracker's front page, or any other of its pages.")
  private String address = "";

  @Option(
      names = "--key-env",
      paramLabel = "VARIABLE",
      description = "Where the API key or token is. Default: BUGZILLA_API_KEY or YOUTRACK_API_KEY.")
  private @Nullable String keyVariable;

  @Option(names = "--key-file", paramLabel = "FILE", description = "Or a file that holds it.")
  private @Nullable Path keyFile;

  @Option(
      names = "--login",
      paramLabel = "LOGIN",
      description = "The key's account, if the tracker does not tell.")
  private String login = "";

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "One of the tracker's `options`, where Usher cannot work it out.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--certificate-authority",
      paramLabel = "FILE",
      description = "A PEM file of authorities to trust.")
  private @Nullable Path certificateAuthority;

  @Option(names = "--proxy", paramLabel = "URL", description = "An HTTP proxy.")
  private @Nullable String proxy;

  @Option(
      names = "--requests-per-second",
      paramLabel = "N",
      description = "The most that Usher sends. Default: 5.")
  private double rate = TrackerConfig.DEFAULT_REQUESTS_PER_SECOND;

  @Option(names = "--allow-http", description = "Send the key over plain HTTP to another host.")
  private boolean allowHttp;

  /** With no key yet. It sends nothing. */
  Connection asStranger(Clock clock, Questions questions) throws IOException {
    if (keyVariable != null && keyFile != null) {
      throw new BadInput("Give --key-env or --key-file, not both.");
    }
    if (!(rate >= 0.01 && rate <= 100_000)) {
      throw new BadInput("--requests-per-second must be from 0.01 to 100000.");
    }
    URI url =
        url(address, "https", "The tracker's address must be one such as https://bugs.example.org");
    URI via =
        proxy == null
            ? null
            : url(
                proxy, "http", "--proxy must be an address such as http://proxy.example.org:3128");
    if (Connection.isExposed(url, via)
        && !allowHttp
        && !questions.confirm(
            "Over plain HTTP, anyone on the way can read the key. Send it all the same?")) {
      throw new BadInput(
          "The key would cross the network unencrypted. Give an https address, or else --allow-http.");
    }
    Path authority =
        certificateAuthority == null ? null : certificateAuthority.toAbsolutePath().normalize();
    return new Connection(url, login.strip(), () -> "", authority, via, rate, Map.of(), clock);
  }

  Connection signIn(Recognition found, Map<String, String> environment, Questions questions)
      throws IOException {
    Connector connector = found.connector();
    Secret key = key(connector, environment);
    key.read();
    Connection connection =
        connector.introduce(found.connection().withKey(key::read).withOptions(options(connector)));
    return connection.login().isEmpty()
        ? connection.withLogin(
            questions
                .ask("What is the login of the key's account?")
                .orElseThrow(
                    () ->
                        new BadInput(
                            "The tracker does not say whose key that is. Name the account with --login.")))
        : connection;
  }

  /** How the configuration is to name the key's place. */
  Map.Entry<String, String> keyFrom(Connector connector) {
    return keyFile == null
        ? Map.entry("env", variable(connector))
        : Map.entry("file", keyFile.toAbsolutePath().normalize().toString());
  }

  /** The files that must not be taken for the configuration. */
  List<Path> files() {
    return Stream.concat(Stream.ofNullable(keyFile), Stream.ofNullable(certificateAuthority))
        .toList();
  }

  private Secret key(Connector connector, Map<String, String> environment) {
    if (keyFile != null) {
      return Secret.inFile("--key-file", keyFile);
    }
    if (keyVariable == null && environment.getOrDefault(variable(connector), "").isBlank()) {
      throw new BadInput(
          "Usher needs the key of an account of its own there. Put it in the environment variable %s, or name its place with --key-env or --key-file."
              .formatted(variable(connector)));
    }
    return Secret.inVariable("--key-env", variable(connector), environment);
  }

  private String variable(Connector connector) {
    return keyVariable != null
        ? keyVariable
        : connector.type().toUpperCase(Locale.ROOT).replaceAll("\\W", "_") + "_API_KEY";
  }

  private Map<String, String> options(Connector connector) {
    Map<String, List<String>> legal = new TreeMap<>(connector.options());
    options.forEach(
        (name, value) -> {
          List<String> values = legal.get(name);
          if (values == null) {
            throw new BadInput(
                "This tracker has no option `" + name + "`" + Spelling.hint(name, legal.keySet()));
          }
          if (value.isBlank() || (!values.isEmpty() && !values.contains(value))) {
            throw new BadInput(
                "The option `" + name + "` cannot have that value" + Spelling.hint(value, values));
          }
        });
    return options;
  }

  /** Drops the query and fragment of a pasted page. No message repeats what may hold a secret. */
  private static URI url(String typed, String usualScheme, String rule) {
    String text = typed.strip().replaceFirst("[?#].*", "");
    BadInput wrong = new BadInput(rule + ", with no user or password in it.");
    try {
      URI url = new URI(text.contains("://") ? text : usualScheme + "://" + text);
      String scheme = String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT);
      boolean sound =
          url.getHost() != null
              && url.getUserInfo() == null
              && url.getPort() != 0
              && url.getPort() <= 0xFFFF;
      if (!sound || !(scheme.equals("http") || scheme.equals(usualScheme))) {
        throw wrong;
      }
      return new URI(scheme + ":" + url.getRawSchemeSpecificPart());
    } catch (URISyntaxException e) {
      throw wrong;
    }
  }
}
