/** From the tracker into the store: the import, the poll and the sweep. */
@NullMarked
package usher.triage.intake;

import org.jspecify.annotations.NullMarked;
