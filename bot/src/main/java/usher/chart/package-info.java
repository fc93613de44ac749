/** Charts as plain shapes, which {@code chart.jte} writes as inline SVG. */
@NullMarked
package usher.chart;

import org.jspecify.annotations.NullMarked;
