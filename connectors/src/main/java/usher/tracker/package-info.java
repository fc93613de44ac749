/** What Usher needs of a bug tracker. Each sub-package is one tracker's connector. */
@NullMarked
package usher.tracker;

import org.jspecify.annotations.NullMarked;
