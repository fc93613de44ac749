package usher.tracker.http;

import java.time.Instant;
import java.util.Optional;

/**
 * A tracker's answer that is no redirect, throttling or outage: a connector must judge it.
 *
 * @param date the time on the server's clock, if it told
 */
public record Reply(int status, byte[] body, Optional<Instant> date) {}
