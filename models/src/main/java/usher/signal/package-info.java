/** Signals that serve any question whose candidates are a field's values. */
@NullMarked
package usher.signal;

import org.jspecify.annotations.NullMarked;
