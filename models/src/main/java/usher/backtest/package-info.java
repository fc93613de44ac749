/** How Usher would have done on a history, beside simple baselines. */
@NullMarked
package usher.backtest;

import org.jspecify.annotations.NullMarked;
