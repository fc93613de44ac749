/** Measures of how good answers were, with their uncertainty. It knows nothing of reports. */
@NullMarked
package usher.score;

import org.jspecify.annotations.NullMarked;
