/** Stand-in trackers on a loopback socket, for the demo and the tests. */
@NullMarked
package usher.sandbox;

import org.jspecify.annotations.NullMarked;
