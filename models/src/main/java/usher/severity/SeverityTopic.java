package usher.severity;

import static usher.memory.HalfLife.DAYS;
import static usher.memory.HalfLife.MONTHS;
import static usher.memory.HalfLife.WEEKS;
import static usher.memory.HalfLife.YEARS;
import static usher.memory.Trail.FIRST_SIDE;
import static usher.memory.Trail.SEVERITY;
import static usher.memory.Trail.SIDE;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import usher.advice.Question;
import usher.memory.Dossier;
import usher.memory.Inquiry;
import usher.memory.Odds;
import usher.memory.Scope;
import usher.rank.Answer;
import usher.rank.Course;
import usher.rank.Move;
import usher.rank.Signal;
import usher.rank.Stakes;
import usher.rank.Topic;
import usher.report.Field;
import usher.report.SeverityScale;
import usher.report.SeverityScale.Side;
import usher.signal.MentionedShare;
import usher.signal.Prospects;
import usher.signal.RecentShare;
import usher.signal.ReportShape;
import usher.signal.ReporterStanding;
import usher.signal.SimilarShare;
import usher.signal.TextLeaning;
import usher.starter.StarterOpinion;

/** How severe is it? The candidates are all the values of the tracker's own scale. */
public final class SeverityTopic implements Topic<String> {
  private static final String RECENT = "%s of recent reports %s ended as";

  private final SeverityScale scale;
  private final List<Signal<String>> signals;

  /**
   * @param starter whether the model that ships with Usher may be used
   */
  public SeverityTopic(SeverityScale scale, boolean starter) {
    this.scale = scale;
    signals =
        List.of(
            new BySide(SimilarShare.of(SIDE, WEEKS, YEARS).saying("%s ended as")),
            new BySide(RecentShare.of(SIDE, Scope.REPORTER, DAYS, WEEKS, YEARS).saying(RECENT)),
            new BySide(RecentShare.of(SIDE, Scope.COMPONENT, WEEKS, YEARS).saying(RECENT)),
            new BySide(RecentShare.of(SIDE, Scope.VERSION, DAYS, MONTHS).saying(RECENT)),
            new BySide(new TextLeaning(SIDE, "its wording is typical of reports that ended as")),
            new BySide(RecentShare.of(SIDE, Scope.PRODUCT, DAYS, MONTHS)),
            new BySide(RecentShare.of(FIRST_SIDE, Scope.REPORTER, WEEKS, YEARS)),
            new BySide(RecentShare.of(FIRST_SIDE, Scope.PRODUCT, WEEKS)),
            new BySide(SimilarShare.of(FIRST_SIDE, MONTHS)),
            new BySide(new MentionedShare(SIDE, "")),
            SimilarShare.of(SEVERITY, YEARS),
            RecentShare.of(SEVERITY, Scope.REPORTER, MONTHS),
            RecentShare.of(SEVERITY, Scope.PRODUCT, MONTHS),
            new StarterOpinion(starter),
            new PlaceOnScale(),
            new ReportAspects(),
            new MaspScore(),
            new Prospects<>(),
            new ReporterStanding<>(),
            new ReportShape<>());
  }

  @Override
  public Question question() {
    return Question.SEVERITY;
  }

  @Override
  public Candidates<String> candidates(Inquiry inquiry) {
    Odds odds =
        new Odds()
            .add(inquiry.tally(SEVERITY, Scope.PROJECT), YEARS, inquiry.today(), 0.3)
            .add(inquiry.tally(SEVERITY, Scope.PRODUCT), MONTHS, inquiry.today(), 0.4)
            .add(scale.middle(), 0.02);
    inquiry.poll(SEVERITY).addTo(odds, 0.3);
    List<String> values = scale.values();
    return new Candidates<>(values, values, values.stream().mapToDouble(odds::of).toArray());
  }

  @Override
  public List<Signal<String>> signals() {
    return signals;
  }

  @Override
  public Stakes stakes(Inquiry inquiry, List<String> values) {
    String filedWith = inquiry.filedWith(Field.SEVERITY);
    return new Stakes(filedWith, scale.isInitial(filedWith), "", Set.of());
  }

  @Override
  public Optional<Set<String>> outcome(Dossier dossier) {
    String level = dossier.progress().severity();
    return level.isEmpty() || !dossier.progress().isWorked()
        ? Optional.empty()
        : Optional.of(Set.of(level));
  }

  @Override
  public Course course() {
    return new Course(16_000, 12_000, 0, 6, true);
  }

  /** People disagree on critical or major far more than on severe or not, so sides are weighed. */
  @Override
  public Optional<Move> change(Answer answer, Predicate<String> allowed) {
    if (!answer.stakes().atDefault()) {
      return Optional.empty();
    }
    return Stream.of(Side.SEVERE, Side.ORDINARY, Side.MILD)
        .filter(side -> side != scale.side(answer.stakes().filedWith()))
        .map(side -> moveTo(side, answer, allowed))
        .filter(move -> !move.choices().isEmpty())
        .max(Comparator.comparingDouble(Move::confidence));
  }

  private Move moveTo(Side side, Answer answer, Predicate<String> allowed) {
    Predicate<String> onSide = level -> scale.side(level) == side;
    Move.Kind kind =
        switch (side) {
          case SEVERE -> Move.Kind.RAISE_SEVERITY;
          case MILD -> Move.Kind.LOWER_SEVERITY;
          case ORDINARY, OUTSIDE ->
              scale.side(answer.stakes().filedWith()) == Side.SEVERE
                  ? Move.Kind.LOWER_SEVERITY
                  : Move.Kind.ORDINARY_SEVERITY;
        };
    return new Move(kind, answer.best(1, onSide.and(allowed)), answer.probability(onSide));
  }

  @Override
  public boolean isRight(Move move, Set<String> outcome) {
    Side side = scale.side(move.choices().get(0).value());
    return outcome.stream().anyMatch(level -> scale.side(level) == side);
  }

  /** Every report gets some level, so no share is left for none. */
  @Override
  public List<Answer.Chance> shown(Answer answer) {
    return answer.given(level -> true);
  }
}
