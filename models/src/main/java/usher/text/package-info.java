/** A report's words, as hashed terms. */
@NullMarked
package usher.text;

import org.jspecify.annotations.NullMarked;
