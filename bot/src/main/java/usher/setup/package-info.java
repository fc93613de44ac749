/**
 * What {@code usher init} finds out from a tracker, and the configuration that it makes of that.
 */
@NullMarked
package usher.setup;

import org.jspecify.annotations.NullMarked;
