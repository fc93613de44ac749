/** History files, in and out, and trackers' exports. */
@NullMarked
package usher.archive;

import org.jspecify.annotations.NullMarked;
