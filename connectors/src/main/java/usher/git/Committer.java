package usher.git;

import java.time.Instant;
import java.util.List;

/**
 * A person as git knows them.
 *
 * @param identities most used first
 */
public record Committer(List<Author> identities, int commits, Instant lastCommit) {}
