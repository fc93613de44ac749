/** What {@code usher run} serves over HTTP. */
@NullMarked
package usher.web;

import org.jspecify.annotations.NullMarked;
