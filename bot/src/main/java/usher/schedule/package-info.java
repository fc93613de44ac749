/** When each project's jobs run. */
@NullMarked
package usher.schedule;

import org.jspecify.annotations.NullMarked;
