/** The one ranker: candidates, signals, the network, and the thresholds that it has earned. */
@NullMarked
package usher.rank;

import org.jspecify.annotations.NullMarked;
