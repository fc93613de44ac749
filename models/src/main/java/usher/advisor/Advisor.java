package usher.advisor;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import usher.advice.Advice;
import usher.assignee.AssigneeTopic;
import usher.memory.Intake;
import usher.memory.Memory;
import usher.report.Days;
import usher.report.Event;
import usher.report.Report;

/** A project's memory and its model, ready for new reports. Safe to share between threads. */
public final class Advisor {
  private final Memory memory;
  private final Panel panel;
  private final Origins origins;

  /** Rebuilds the memory from the events. */
  public Advisor(Knowledge knowledge, Optional<TrainedModel> model) {
    Feed feed = new Feed(knowledge);
    feed.advanceTo(Instant.MAX, (number, inquiry) -> {});
    memory = feed.memory();
    origins = Origins.of(feed.filings());
    panel = new Panel(knowledge, model.orElse(TrainedModel.NONE));
  }

  /** Learns later events, retractions included, in the order given. */
  public synchronized void learn(List<Event> tail) {
    tail.forEach(memory::learn);
  }

  /** Reads the report as filed, and never its own outcome, even if its events were learned. */
  public synchronized Advice advise(Report report) {
    return ask(origins.place(report));
  }

  /** The reports do not see each other. */
  public synchronized List<Advice> adviseAll(List<Report> reports) {
    List<Report> placed = reports.stream().map(origins::place).toList();
    // Asking changes the memory where there are commits to read up to each report, and, for a
    // moment, where a report has been learned.
    if (!memory.hasCode() && placed.stream().noneMatch(memory::knows)) {
      return placed.parallelStream().map(this::ask).toList();
    }
    Advice[] advice = new Advice[placed.size()];
    IntStream.range(0, advice.length)
        .boxed()
        .sorted(Comparator.comparing(i -> placed.get(i).filed()))
        .forEachOrdered(i -> advice[i] = ask(placed.get(i)));
    return List.of(advice);
  }

  /** Whether the person has done anything lately, as each proposed assignee must have. */
  public synchronized boolean isActive(String login, Instant at) {
    return memory.daysIdle(login, Days.since1970(at)) <= AssigneeTopic.LONG_INACTIVE_DAYS;
  }

  private Advice ask(Report report) {
    memory.readCommits(report.filed());
    return memory.inquire(Intake.of(report), panel::advise);
  }
}
