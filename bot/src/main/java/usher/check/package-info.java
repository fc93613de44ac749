/** What {@code usher check} asks of a project's tracker and repositories. It writes to neither. */
@NullMarked
package usher.check;

import org.jspecify.annotations.NullMarked;
