/** What every connector needs of HTTP: pace, retries, trust and limits. */
@NullMarked
package usher.tracker.http;

import org.jspecify.annotations.NullMarked;
