/** MASP (2021, doi:10.3390/math9141644): severity from four aspects of a report. */
@NullMarked
package usher.masp;

import org.jspecify.annotations.NullMarked;
