package usher.tracker.http;

/** A tracker's answer that is no redirect, throttling or outage: a connector must judge it. */
public record Reply(int status, byte[] body) {}
