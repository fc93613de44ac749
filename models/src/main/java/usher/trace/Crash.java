package usher.trace;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import usher.report.Attachment;
import usher.report.Comment;
import usher.report.Report;
import usher.trace.Trace.Link;

/**
 * The failure that a report's traces describe.
 *
 * @param kind the root cause's exception or signal, if stated
 * @param frames the root cause's, innermost first, then those of the exceptions that wrap it, then
 *     those of the report's other traces; loops collapsed; never empty
 * @param fingerprint equal for reports of the same crash; empty if the trace says too little
 */
public record Crash(
    String dialect, @Nullable String kind, List<Frame> frames, Optional<String> fingerprint) {

  /** How long after filing a reporter's comment still counts as part of the report. */
  public static final Duration EARLY = Duration.ofDays(2);

  public Crash {
    frames = List.copyOf(frames);
  }

  /**
   * Reads the description, the reporter's early comments and the text of attachments, but nothing
   * restricted. The report is taken as given: roll it back first to see it as of an earlier time.
   */
  public static Optional<Crash> of(Report report) {
    List<Trace> traces = new ArrayList<>(Traces.find(report.description()));
    Instant late = report.filed().plus(EARLY);
    for (Comment comment : report.comments()) {
      if (!comment.restricted()
          && comment.author().equalsIgnoreCase(report.reporter())
          && !comment.time().isAfter(late)) {
        traces.addAll(Traces.find(comment.text()));
      }
    }
    for (Attachment file : report.attachments()) {
      if (!file.restricted() && !file.patch()) {
        traces.addAll(Traces.find(file.text()));
      }
    }
    return of(traces);
  }

  /** The crash in traces that were found already, such as those of a {@link Reading}. */
  public static Optional<Crash> of(List<Trace> traces) {
    List<List<Trace>> chains = chains(traces);
    if (chains.isEmpty()) {
      return Optional.empty();
    }
    List<Trace> main = chains.get(0);
    Optional<String> fingerprint = Optional.empty();
    for (List<Trace> chain : chains) {
      fingerprint = Fingerprint.of(chain);
      // Only where no exception or signal is stated may a later trace be the telling one.
      if (fingerprint.isPresent() || chain.get(0).kind() != null) {
        main = chain;
        break;
      }
    }
    // A trace that was pasted twice counts once.
    Set<List<Frame>> stacks = new LinkedHashSet<>();
    main.forEach(trace -> stacks.add(trace.frames()));
    traces.forEach(trace -> stacks.add(trace.frames()));
    List<Frame> frames = stacks.stream().flatMap(stack -> Loops.collapse(stack).stream()).toList();
    return Optional.of(new Crash(main.get(0).dialect(), main.get(0).kind(), frames, fingerprint));
  }

  /** Each exception with those that wrap it, the root cause first. */
  private static List<List<Trace>> chains(List<Trace> traces) {
    List<Deque<Trace>> chains = new ArrayList<>();
    boolean onlyAsides = traces.stream().allMatch(trace -> trace.link() == Link.ASIDE);
    Deque<Trace> chain = new ArrayDeque<>();
    for (Trace trace : traces) {
      if (trace.link() == Link.ASIDE && !onlyAsides) {
        continue;
      }
      boolean linked = trace.link() == Link.CAUSE || trace.link() == Link.EFFECT;
      if (!linked || chain.isEmpty() || !chain.getFirst().dialect().equals(trace.dialect())) {
        chain = new ArrayDeque<>();
        chains.add(chain);
      }
      if (trace.link() == Link.CAUSE) {
        chain.addFirst(trace);
      } else {
        chain.addLast(trace);
      }
    }
    return chains.stream().map(List::copyOf).toList();
  }
}
