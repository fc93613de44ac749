/** How severe a report is. */
@NullMarked
package usher.severity;

import org.jspecify.annotations.NullMarked;
