/** Stack traces from text as people paste it, and the crash that a report describes. */
@NullMarked
package usher.trace;

import org.jspecify.annotations.NullMarked;
