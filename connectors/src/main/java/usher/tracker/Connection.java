package usher.tracker;

import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a tracker.
 *
 * @param key asked for each request, so that a key in a file can be rotated
 * @param certificateAuthority a PEM file of authorities to trust
 * @param options the settings that are particular to the tracker's type
 */
public record Connection(
    URI url,
    String login,
    Supplier<String> key,
    @Nullable Path certificateAuthority,
    @Nullable URI proxy,
    double requestsPerSecond,
    Map<String, String> options,
    Clock clock) {}
