/** Bugzilla's REST interface: stock 5.x, Mozilla's and Red Hat's. */
@NullMarked
package usher.tracker.bugzilla;

import org.jspecify.annotations.NullMarked;
