package usher.config;

import java.nio.file.Path;
import java.util.Optional;
import usher.git.Credentials;
import usher.git.RepositorySettings;

/**
 * One of a project's git repositories.
 *
 * @param location a URL, or an absolute path
 * @param username what goes with the token
 * @param token for HTTPS
 * @param knownHosts the SSH servers to trust; absent for the user's own list
 * @param versionTag a tag or commit name with {@code {version}} in it; empty for none
 * @param citeCommits whether the project's audience may see its commits and files
 */
public record RepositoryConfig(
    String name,
    String location,
    String revision,
    String username,
    Optional<Secret> token,
    Optional<Path> sshKey,
    Optional<Path> knownHosts,
    String versionTag,
    boolean citeCommits) {

  public RepositorySettings settings() {
    Credentials credentials =
        new Credentials(
            username,
            () -> token.map(Secret::read).orElse(""),
            sshKey.orElse(null),
            knownHosts.orElse(null));
    return new RepositorySettings(name, location, revision, versionTag, credentials);
  }
}
