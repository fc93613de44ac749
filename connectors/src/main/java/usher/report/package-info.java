/** A report and what happened to it, in no vendor's terms. */
@NullMarked
package usher.report;

import org.jspecify.annotations.NullMarked;
