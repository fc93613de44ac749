/** Which earlier report a report repeats. */
@NullMarked
package usher.duplicate;

import org.jspecify.annotations.NullMarked;
