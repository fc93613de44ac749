/** The polarity of what developers write. */
@NullMarked
package usher.sentiment;

import org.jspecify.annotations.NullMarked;
