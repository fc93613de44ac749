/** The demo: the real bot against a sandbox tracker that holds a made-up project. */
@NullMarked
package usher.demo;

import org.jspecify.annotations.NullMarked;
