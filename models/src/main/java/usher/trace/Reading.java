package usher.trace;

import java.util.List;

/**
 * A text, parted into its traces and the rest.
 *
 * @param prose the text without its frames; exceptions and their messages stay
 * @param traceLines how many lines the frames would take at one frame a line
 */
public record Reading(List<Trace> traces, String prose, int traceLines) {}
