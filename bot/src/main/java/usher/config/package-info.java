/** The configuration file, and the values that it is read into. */
@NullMarked
package usher.config;

import org.jspecify.annotations.NullMarked;
