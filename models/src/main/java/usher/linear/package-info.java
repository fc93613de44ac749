/** Softmax regression on hashed features, which holds no text and repeats to the last bit. */
@NullMarked
package usher.linear;

import org.jspecify.annotations.NullMarked;
