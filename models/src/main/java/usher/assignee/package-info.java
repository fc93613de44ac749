/** Who should fix a report. */
@NullMarked
package usher.assignee;

import org.jspecify.annotations.NullMarked;
