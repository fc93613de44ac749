package usher.triage;

import usher.advice.Advice;
import usher.report.Report;

/** The advice on a report, as it was read from the tracker. */
public record Prediction(Report report, Advice advice) {}
