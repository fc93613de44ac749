package usher.git;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Groups git identities by person. A shared name joins two. So does a shared address that fits both
 * names: some people commit under a colleague's address, or a build machine's.
 */
final class Identities {
  /** An identity and its use so far. */
  static final class Identity {
    private static final Comparator<Identity> MOST_USED =
        Comparator.comparingInt((Identity identity) -> -identity.commits)
            .thenComparing(identity -> identity.author.address())
            .thenComparing(identity -> identity.author.name());

    final Author author;
    final String nameKey;
    final boolean addressFits;
    int commits;
    Instant lastCommit = Instant.MIN;

    /** Shared by all of one person's identities, and kept with the most used first. */
    List<Identity> group = new ArrayList<>();

    Identity(Author author) {
      this.author = author;
      this.nameKey = Names.key(author.name());
      this.addressFits = Names.fits(author.name(), author.address());
      group.add(this);
    }
  }

  private final Map<Author, Identity> byAuthor = new LinkedHashMap<>();
  private final Map<String, Identity> byName = new HashMap<>();

  /** The first whose name fits the address, or else the first to use it. */
  private final Map<String, Identity> byAddress = new HashMap<>();

  void learn(Commit commit) {
    commit.renamed().forEach((before, after) -> rename(add(before), add(after)));
    Identity identity = add(commit.author());
    identity.commits++;
    if (commit.committed().isAfter(identity.lastCommit)) {
      identity.lastCommit = commit.committed();
    }
    identity.group.sort(Identity.MOST_USED);
  }

  /** One that was never learned stands alone. */
  Identity of(Author author) {
    Identity known = byAuthor.get(author);
    return known == null ? new Identity(author) : known;
  }

  Collection<Identity> all() {
    return byAuthor.values();
  }

  /** Whether the identity has an address, and it is not someone else's. */
  boolean ownsAddress(Identity identity) {
    String address = identity.author.address();
    return !address.isEmpty() && identity.group.contains(byAddress.getOrDefault(address, identity));
  }

  private Identity add(Author author) {
    Identity identity = byAuthor.get(author);
    if (identity != null) {
      return identity;
    }
    identity = new Identity(author);
    byAuthor.put(author, identity);
    Identity namesake =
        identity.nameKey.isEmpty() ? null : byName.putIfAbsent(identity.nameKey, identity);
    if (namesake != null) {
      join(namesake, identity);
    }
    Identity holder = byAddress.putIfAbsent(author.address(), identity);
    if (holder != null && identity.addressFits) {
      if (holder.addressFits) {
        join(holder, identity);
      } else {
        byAddress.put(author.address(), identity);
      }
    }
    return identity;
  }

  /** The proper identity takes over the commits, so that the person goes by it. */
  private static void rename(Identity before, Identity after) {
    after.commits += before.commits;
    before.commits = 0;
    join(before, after);
    after.group.sort(Identity.MOST_USED);
  }

  private static void join(Identity one, Identity other) {
    if (!one.group.contains(other)) {
      List<Identity> joining = other.group;
      one.group.addAll(joining);
      joining.forEach(member -> member.group = one.group);
    }
  }
}
