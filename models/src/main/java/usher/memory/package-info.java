/** What is known of a project at a time: similar reports, and who did what. */
@NullMarked
package usher.memory;

import org.jspecify.annotations.NullMarked;
