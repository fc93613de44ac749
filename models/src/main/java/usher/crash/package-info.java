/**
 * From a stack trace to the people who know its code: blame for each frame, and DapStep (Sushentsev
 * et al., "DapStep: Deep Assignee Prediction for Stack Trace Error rePresentation", SANER 2022).
 */
@NullMarked
package usher.crash;

import org.jspecify.annotations.NullMarked;
