/** Severity for a product with little or no history, from the text of other products' reports. */
@NullMarked
package usher.starter;

import org.jspecify.annotations.NullMarked;
