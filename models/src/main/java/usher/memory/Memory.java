package usher.memory;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import usher.code.CodeMemory;
import usher.code.Work;
import usher.masp.Importance;
import usher.report.Change;
import usher.report.Event;
import usher.report.Field;
import usher.report.ProjectProfile;
import usher.report.Report;
import usher.report.Resolution;
import usher.text.Vocabulary;
import usher.text.Vocabulary.Weighing;

/**
 * What is known of a project after the events so far. Live triage, training and the backtest all
 * feed it the same way, in time order, so none of them can see the future.
 *
 * <p>Any number of threads may ask about reports that it has not learned, while none teaches it.
 */
public final class Memory {
  /** A crash that comes back after this long, or after it was resolved, is news again. */
  private static final double STORM_DAYS = 14;

  /** More copies of a crash than this would crowd every other report out of a search. */
  private static final int SEARCHABLE_COPIES = 3;

  /** A number in a commit message is not taken for a report that has lain still for longer. */
  private static final double LINK_DAYS = 1000;

  final Tallies tallies = new Tallies();
  final TextModels textModels = new TextModels(tallies);
  final SimilarReports similar = new SimilarReports();
  final Optional<CodeMemory> code;
  final Importance importance;

  private final ProjectProfile profile;
  private final Vocabulary vocabulary = new Vocabulary();
  private final Map<String, Dossier> byId = new HashMap<>();
  private final Map<String, Dossier> byName = new HashMap<>();
  private final Map<String, Storm> storms = new HashMap<>();
  private final Map<String, Double> lastActive = new HashMap<>();
  private int filings;
  private double today = Double.NEGATIVE_INFINITY;

  private record Storm(Dossier first, int copies) {}

  public Memory(ProjectProfile profile, Optional<CodeMemory> code) {
    this.profile = profile;
    this.code = code;
    importance = new Importance(profile::isPerson);
  }

  public boolean hasCode() {
    return code.isPresent();
  }

  /** Learns the commits made before a time. */
  public void readCommits(Instant before) {
    code.ifPresent(commits -> commits.advanceTo(before, work -> link(commits, work)));
  }

  private void link(CodeMemory commits, Work work) {
    String person = commits.person(work.commit().author());
    seen(person, work.day());
    for (String name : Mentions.inCommit(work.commit().message())) {
      Dossier dossier = byName.get(name);
      if (dossier != null
          && !dossier.isRetracted()
          && work.day() - dossier.lastActiveDay() < LINK_DAYS) {
        dossier.commits.add(work);
        dossier.progress().contributed(person);
        act(dossier, Trail.COMMITTER, person, work.day());
        restate(dossier, work.day());
      }
    }
  }

  public ProjectProfile profile() {
    return profile;
  }

  /** The day of the latest event. */
  public double today() {
    return today;
  }

  public Optional<Dossier> dossier(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** Whether this very report was learned, and not just another tracker's with the same id. */
  public boolean knows(Report report) {
    return own(report) != null;
  }

  /** Asks about a report. If it was learned, the memory answers as though it had not been. */
  public <T> T inquire(Intake intake, Function<Inquiry, T> question) {
    Dossier own = own(intake.filed());
    Weighing weighing = vocabulary.weigh(intake.passage(), intake.functions());
    if (own == null) {
      return question.apply(inquiry(intake, weighing, null));
    }
    own.marks.countAll(-1);
    try {
      return question.apply(inquiry(intake, weighing, own));
    } finally {
      own.marks.countAll(1);
    }
  }

  /** Learns of a new report, after {@code onArrival} has asked about it. */
  public Dossier file(Intake intake, Consumer<Inquiry> onArrival) {
    Report filed = intake.filed();
    retract(filed.id());
    readCommits(filed.filed());
    Weighing weighing = vocabulary.weigh(intake.passage(), intake.functions());
    Inquiry arrival = inquiry(intake, weighing, null);
    onArrival.accept(arrival);
    today = arrival.today();
    importance.learn(new Event.Filed(filed));

    Storm storm = storms.get(arrival.fingerprint());
    int copies = storm != null && isOn(storm) ? storm.copies() : 0;
    Progress progress = new Progress(filed, arrival.hasDefaultAssignee(), profile);
    Marks marks = copies == 0 ? tallies.marksFor(filed) : new Marks(List.of());
    Dossier dossier = new Dossier(filings++, arrival, filed, progress, marks, copies);
    if (!arrival.fingerprint().isEmpty()) {
      Dossier first = storm != null && copies > 0 ? storm.first() : dossier;
      storms.put(arrival.fingerprint(), new Storm(first, copies + 1));
    }
    byId.put(filed.id(), dossier);
    byName.put(Mentions.key(filed.id()), dossier);
    byName.put(Mentions.key(filed.get(Field.PRODUCT) + "-" + filed.id()), dossier);
    filed.aliases().forEach(alias -> byName.put(Mentions.key(alias), dossier));
    if (copies < SEARCHABLE_COPIES) {
      similar.add(dossier);
      weighing.count().run();
    }
    act(dossier, Trail.REPORTER, filed.reporter(), dossier.day());
    marks.add(Trail.FIRST_ASSIGNEE, filed.get(Field.ASSIGNEE), dossier.day());
    marks.add(Trail.FIRST_SIDE, side(filed.get(Field.SEVERITY)), dossier.day());
    marks.add(Trail.FIRST_COMPONENT, filed.get(Field.COMPONENT), dossier.day());
    filed.attachments().forEach(progress::apply);
    restate(dossier, dossier.day());
    return dossier;
  }

  public void learn(Event event) {
    if (event instanceof Event.Filed filed) {
      file(Intake.orBlank(filed.report()), arrival -> {});
      return;
    }
    importance.learn(event);
    if (event instanceof Event.Retracted) {
      retract(event.reportId());
      return;
    }
    Dossier dossier = byId.get(event.reportId());
    if (dossier == null) {
      return;
    }
    double day = HalfLife.day(event.time());
    today = Math.max(today, day);
    dossier.lastActiveDay = Math.max(dossier.lastActiveDay, day);
    if (event instanceof Event.Commented commented) {
      String author = commented.comment().author();
      dossier.progress().apply(commented.comment());
      if (!author.equals(dossier.filed().reporter())) {
        act(dossier, Trail.COMMENTER, author, day);
      }
    } else if (event instanceof Event.Attached attached) {
      dossier.progress().apply(attached.attachment());
      seen(attached.attachment().author(), day);
    } else if (event instanceof Event.Changed changed) {
      change(dossier, changed.change(), day);
    }
    restate(dossier, day);
  }

  private void change(Dossier dossier, Change change, double day) {
    dossier.progress().apply(change);
    seen(change.author(), day);
    if (change.field() == Field.WATCHERS) {
      Report.entries(change.to()).forEach(login -> dossier.marks.add(Trail.WATCHER, login, day));
    } else if (change.field() == Field.DUPLICATE_OF || change.field() == Field.RESOLUTION) {
      Progress progress = dossier.progress();
      Dossier original = byId.get(progress.get(Field.DUPLICATE_OF));
      dossier.membership.pointTo(
          original == null || progress.isOpen() ? null : original.membership);
      if (change.field() == Field.RESOLUTION && Resolution.isFixed(change.to())) {
        act(dossier, Trail.RESOLVER, change.author(), day);
      }
    }
  }

  /** Brings the tallies and the text models in line with the report's outcomes. */
  private void restate(Dossier dossier, double day) {
    Progress progress = dossier.progress();
    String fixer = progress.fixer();
    String severity = progress.severity();
    if (dossier.marks.replace(Trail.SEVERITY, severity, dossier.day())) {
      settle(dossier, Trail.SIDE, side(severity), dossier.day());
    }
    settle(dossier, Trail.COMPONENT, progress.component(), dossier.day());
    if (settle(dossier, Trail.FIXER, fixer, day)) {
      dossier.marks.replace(Trail.FIXER_BY_FILING, fixer, dossier.day());
      meet(dossier, fixer);
      // Others may close the reports of someone who has left, so only their own acts count.
      if (!progress.isResolverKnown()) {
        seen(fixer, day);
      }
    }
    if (dossier.marks.replace(Trail.ASSIGNEE, progress.assignee(), day)) {
      meet(dossier, progress.assignee());
    }
    dossier.marks.replace(Trail.OPEN_ASSIGNEE, progress.isOpen() ? progress.assignee() : "", day);
    dossier.marks.replace(Trail.FATE, progress.fate().name(), dossier.day());
  }

  private String side(String severity) {
    return severity.isEmpty() ? "" : profile.scale().side(severity).name();
  }

  private boolean settle(Dossier dossier, Trail trail, String outcome, double day) {
    boolean changed = dossier.marks.replace(trail, outcome, day);
    if (changed && dossier.copiesBefore() == 0) {
      textModels.learn(trail, dossier, outcome, today);
    }
    return changed;
  }

  private void act(Dossier dossier, Trail trail, String login, double day) {
    if (profile.isPerson(login)) {
      dossier.marks.add(trail, login, day);
      seen(login, day);
      if (trail != Trail.COMMITTER) {
        meet(dossier, login);
      }
    }
  }

  /** A report lists the names of people who come to it later, so each is read only as they do. */
  private void meet(Dossier dossier, String login) {
    if (!login.isEmpty()) {
      code.ifPresent(c -> c.meet(login, dossier.filed().realNames().getOrDefault(login, "")));
    }
  }

  private void seen(String login, double day) {
    lastActive.merge(login, day, Math::max);
  }

  /** What the text models drew from the report stays in them until the memory is next rebuilt. */
  private void retract(String id) {
    Dossier dossier = byId.remove(id);
    if (dossier != null) {
      dossier.retracted = true;
      dossier.marks.countAll(-1);
      dossier.lessons.values().forEach(lesson -> lesson.withdraw());
      dossier.membership.leave();
    }
  }

  private boolean isOn(Storm storm) {
    Dossier first = storm.first();
    return !first.isRetracted() && first.progress().isOpen() && today - first.day() < STORM_DAYS;
  }

  private Inquiry inquiry(Intake intake, Weighing weighing, @Nullable Dossier own) {
    double day = Math.max(today, HalfLife.day(intake.filed().filed()));
    return new Inquiry(this, intake, weighing.wording(), day, own);
  }

  private @Nullable Dossier own(Report report) {
    Dossier dossier = byId.get(report.id());
    return dossier != null && dossier.filed().filed().equals(report.filed()) ? dossier : null;
  }

  Optional<Dossier> named(String key) {
    return Optional.ofNullable(byName.get(key));
  }

  public double daysIdle(String login, double day) {
    return Math.max(0, day - lastActive.getOrDefault(login, Double.NEGATIVE_INFINITY));
  }

  /** The tracker names only today's defaults, so the reports themselves tell of earlier ones. */
  boolean hasDefaultAssignee(Report filed, double day) {
    String assignee = filed.get(Field.ASSIGNEE);
    Tally arrivals = tallies.of(Trail.FIRST_ASSIGNEE, Scope.COMPONENT, filed);
    return !profile.isPerson(assignee)
        || profile.component(filed).filter(c -> c.defaultAssignee().equals(assignee)).isPresent()
        || arrivals.share(assignee, HalfLife.MONTHS, day) > 0.5;
  }
}
