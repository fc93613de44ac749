/** What every DJL network shares: the offline engine, the training queue, saved weights. */
@NullMarked
package usher.network;

import org.jspecify.annotations.NullMarked;
