/** Everything that Usher must remember across a restart. */
@NullMarked
package usher.store;

import org.jspecify.annotations.NullMarked;
