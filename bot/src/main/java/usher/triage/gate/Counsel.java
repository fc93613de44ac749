package usher.triage.gate;

import java.time.Instant;
import usher.advice.Advice;
import usher.report.Report;

/** What the gate asks of the models. */
public interface Counsel {
  Advice advise(Report report);

  /** Whether the person has worked in the project lately. */
  boolean isActive(String login, Instant at);
}
