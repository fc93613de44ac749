package usher.git;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How to sign in to a git server.
 *
 * @param user for HTTPS; most servers take any name with a token, so it may be empty
 * @param token asked for at each fetch, so that it can be rotated; empty for none
 * @param sshKey a private key without a passphrase; by default those in {@code ~/.ssh}
 * @param knownHosts the host keys to trust; by default {@code ~/.ssh/known_hosts}
 */
public record Credentials(
    String user, Supplier<String> token, @Nullable Path sshKey, @Nullable Path knownHosts) {
  public static final Credentials NONE = new Credentials("", () -> "", null, null);
}
