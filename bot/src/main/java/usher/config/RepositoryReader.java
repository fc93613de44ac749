package usher.config;

import java.nio.file.Path;
import java.util.Optional;

/** Reads one entry of a project's {@code repositories}. */
final class RepositoryReader {
  /** As git's own short form has it: {@code git@host:path}. */
  private static final String SCP_STYLE = "[\\w.-]+@[\\w.-]+:.+";

  private RepositoryReader() {}

  static RepositoryConfig read(Setting entry) {
    Section repository =
        entry.section(
            "path",
            "url",
            "revision",
            "username",
            "token",
            "ssh_key",
            "known_hosts",
            "version_tag",
            "cite_commits");
    Optional<String> path = repository.optional("path").map(Setting::path).map(Path::toString);
    Optional<String> url = repository.optional("url").map(RepositoryReader::url);
    if (path.isPresent() == url.isPresent()) {
      throw entry.mistake("give the repository either a `path` or a `url`.");
    }
    boolean http = url.filter(address -> address.matches("https?://.*")).isPresent();
    Optional<Setting> token = repository.optional("token");
    Optional<Secret> secret = token.map(SecretReader::secret);
    if (token.isPresent() && !url.orElse("").startsWith("https://")) {
      throw token.get().mistake("a `token` is sent only to a `url` that starts with https://.");
    }
    Optional<Setting> sshKey = repository.optional("ssh_key");
    if (sshKey.isPresent() && (http || url.isEmpty())) {
      throw sshKey.get().mistake("an `ssh_key` needs a `url` such as git@example.org:shop.git.");
    }
    return new RepositoryConfig(
        ConfigFile.name(entry),
        path.or(() -> url).orElseThrow(),
        repository.optional("revision").map(Setting::text).orElse("HEAD"),
        repository.optional("username").map(Setting::text).orElse("usher"),
        secret,
        sshKey.map(SecretReader::existingFile),
        repository.optional("known_hosts").map(SecretReader::existingFile),
        repository.optional("version_tag").map(RepositoryReader::versionTag).orElse(""),
        repository.optional("cite_commits").map(Setting::flag).orElse(false));
  }

  private static String url(Setting setting) {
    return setting.text().matches(SCP_STYLE)
        ? setting.text()
        : SecretReader.url(setting, "https://git.example.org/shop.git", "https", "http", "ssh")
            .toString();
  }

  private static String versionTag(Setting setting) {
    if (!setting.text().matches(".*\\{version(:_)?}.*")) {
      throw setting.mustBe("a tag's name with {version} in it, such as \"v{version}\"");
    }
    return setting.text();
  }
}
