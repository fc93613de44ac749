package usher.schedule;

import usher.config.Schedule;
import usher.config.Timetable;
import usher.triage.ProjectBot;

/** What is done for a project again and again, in the order of a single run. */
public enum Task {
  FETCH,
  POLL,
  SWEEP,
  RETRAIN;

  Schedule scheduleIn(Timetable timetable) {
    return switch (this) {
      case FETCH -> timetable.fetch();
      case POLL -> timetable.poll();
      case SWEEP -> timetable.sweep();
      case RETRAIN -> timetable.retrain();
    };
  }

  void runFor(ProjectBot project) {
    switch (this) {
      case FETCH -> project.fetch();
      case POLL -> project.poll();
      case SWEEP -> project.sweep();
      case RETRAIN -> project.retrain();
    }
  }
}
