/** Which component a report belongs to. */
@NullMarked
package usher.component;

import org.jspecify.annotations.NullMarked;
