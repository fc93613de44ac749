/** The commands. */
@NullMarked
package usher.cli;

import org.jspecify.annotations.NullMarked;
