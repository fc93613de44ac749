/** What the repositories know at a time: who has worked on which files, and on what. */
@NullMarked
package usher.code;

import org.jspecify.annotations.NullMarked;
