/** Reading JSON that others wrote, with errors that name the key. */
@NullMarked
package usher.json;

import org.jspecify.annotations.NullMarked;
