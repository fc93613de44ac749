/** The bot: poll, store, read traces, rank, decide, write, record. */
@NullMarked
package usher.triage;

import org.jspecify.annotations.NullMarked;
