/** The one way to a write. Each guard keeps one clause of docs/promises.md. */
@NullMarked
package usher.triage.gate;

import org.jspecify.annotations.NullMarked;
