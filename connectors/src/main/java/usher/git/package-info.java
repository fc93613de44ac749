/** A project's git repositories: commits, files and blame as they stood at a time, and people. */
@NullMarked
package usher.git;

import org.jspecify.annotations.NullMarked;
