/** What Usher would do with a report, how sure it is, and why. */
@NullMarked
package usher.advice;

import org.jspecify.annotations.NullMarked;
