/** The way in: training on a history, and advice for a report. */
@NullMarked
package usher.advisor;

import org.jspecify.annotations.NullMarked;
