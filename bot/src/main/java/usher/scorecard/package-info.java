/** A backtest's figures, laid out for people. */
@NullMarked
package usher.scorecard;

import org.jspecify.annotations.NullMarked;
