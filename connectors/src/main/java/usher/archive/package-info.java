/** History files, in and out. */
@NullMarked
package usher.archive;

import org.jspecify.annotations.NullMarked;
