package usher.tracker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import usher.report.Attachment;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Component;
import usher.report.Field;
import usher.report.Report;
import usher.sandbox.Desk;
import usher.tracker.TrackerException.Kind;

/**
 * What every connector must do, on a sandbox or a live server. It changes only reports that it has
 * filed itself, in the one product that it is given.
 */
public abstract class TrackerContract {
  /**
   * Where a test runs.
   *
   * @param person the login that the desk acts for
   */
  public record Venue(
      Connector connector, Connection connection, Desk desk, String product, String person) {}

  protected static final String DESCRIPTION = "Déjà vu 💥\n\tat a.B.<init>(B.java:1) & \"more\"";

  protected Venue venue;
  protected Desk desk;
  protected Tracker tracker;
  protected Query query;
  protected Catalog catalog;

  protected abstract Venue venue();

  /** A well-formed id that no report has. */
  protected abstract String unknownId();

  @BeforeEach
  void open() {
    venue = venue();
    desk = venue.desk();
    tracker = venue.connector().open(venue.connection());
    query = new Query(List.of(venue.product()));
    catalog = tracker.catalog(query);
  }

  @AfterEach
  void close() {
    tracker.close();
  }

  @Test
  void signsInWhateverTheLoginsLetterCase() {
    String login = venue.connection().login();
    try (Tracker shouting =
        openAs(login.toUpperCase(Locale.ROOT), venue.connection().key().get())) {
      assertThat(shouting.signIn())
          .isEqualTo(new Account(login.toLowerCase(Locale.ROOT), List.of()));
    }
  }

  @Test
  void refusesToWorkWithABadKeyAnEmptyKeyOrAnotherAccountsKey() {
    String login = venue.connection().login();
    try (Tracker bad = openAs(login, "not-the-key");
        Tracker empty = openAs(login, " ");
        Tracker other = openAs("no-such-" + login, venue.connection().key().get())) {
      assertFails(Kind.SIGN_IN, bad::signIn);
      assertFails(Kind.SIGN_IN, () -> empty.read(List.of(unknownId())));
      assertFails(Kind.SIGN_IN, other::signIn);
    }
  }

  @Test
  void listsLegalValuesAndTheDefaultsThatANewReportGets() {
    Report report = read(file("Defaults"));

    assertThat(catalog.products()).containsExactly(venue.product());
    assertThat(catalog.severities().levels()).hasSizeGreaterThan(2);
    assertThat(report.get(Field.SEVERITY)).isEqualTo(catalog.severities().initial());
    assertThat(report.get(Field.PRIORITY)).isEqualTo(catalog.initialPriority());
    assertThat(report.get(Field.ASSIGNEE)).isEqualTo(component().defaultAssignee());
    assertThat(tracker.catalog(new Query(List.of("No such product"))).products()).isEmpty();
  }

  @Test
  void readsAReportWhole() {
    Instant before = tracker.now();
    String id = file("=Crash in the naïve \"footer\"");
    byte[] log = "Fehler: ungültig\r\n".getBytes(ISO_8859_1);
    desk.comment(id, venue.person(), "I see it too.");
    desk.change(id, venue.person(), Field.SEVERITY, severe());
    desk.attach(id, venue.person(), "crash-é.log", "text/plain", log);

    Report report = read(id);

    assertThat(report.summary()).isEqualTo("=Crash in the naïve \"footer\"");
    assertThat(report.description()).isEqualTo(DESCRIPTION);
    assertThat(report.reporter()).isEqualTo(venue.person());
    assertThat(report.isOpen()).isTrue();
    assertThat(report.filed()).isBetween(before, report.lastChanged());
    assertThat(report.lastChanged()).isBeforeOrEqualTo(tracker.now());
    assertThat(report.comments())
        .extracting(Comment::author, Comment::text, Comment::restricted)
        .startsWith(tuple(venue.person(), "I see it too.", false));
    assertThat(report.get(Field.SEVERITY)).isEqualTo(severe());
    assertThat(report.asFiled().get(Field.SEVERITY)).isEqualTo(catalog.severities().initial());
    assertThat(report.attachments())
        .extracting(Attachment::name, Attachment::size, Attachment::text)
        .containsExactly(tuple("crash-é.log", (long) log.length, ""));
    assertThat(tracker.download(id, report.attachments().get(0))).isEqualTo(log);
  }

  @Test
  void leavesOutReportsAndPeopleThatDoNotExist() {
    String id = file("Here");
    List<String> ids = List.of(unknownId(), id, "not an id", id);
    String shouted = venue.person().toUpperCase(Locale.ROOT);

    assertThat(tracker.read(ids)).extracting(Report::id).containsExactly(id);
    assertThat(tracker.read(List.of())).isEmpty();
    assertThat(tracker.audiences(query, ids)).containsOnlyKeys(id);
    assertThat(tracker.audiences(new Query(List.of("No such product")), ids)).isEmpty();
    assertThat(tracker.people(List.of("no-such-person@example.org", shouted, "")))
        .containsOnlyKeys(shouted)
        .allSatisfy((login, person) -> assertThat(person.enabled()).isTrue());
  }

  @Test
  void findsReportsFromTheVerySecondNewestFirst() {
    String first = file("First");
    String second = file("Second");
    Instant filed = read(first).filed();
    Instant later = tracker.now().plus(Duration.ofHours(1));

    List<Report> found = all(position -> tracker.filedSince(query, filed, position));

    assertThat(found).extracting(Report::id).containsSubsequence(second, first);
    assertThat(found).isSortedAccordingTo(Comparator.comparing(Report::filed).reversed());
    assertThat(all(position -> tracker.filedSince(query, later, position))).isEmpty();
  }

  @Test
  void findsAReportAgainAfterAComment() {
    String id = file("Quiet");
    Instant cursor = tracker.now();
    desk.comment(id, venue.person(), "Any news?");
    Instant later = cursor.plus(Duration.ofHours(1));

    assertThat(all(position -> tracker.changedSince(query, cursor, position)))
        .extracting(Report::id)
        .containsOnlyOnce(id);
    assertThat(all(position -> tracker.changedSince(query, later, position))).isEmpty();
  }

  @Test
  void writesFieldsAndACommentAtOnceAndSaysWhatChanged() {
    String id = file("To triage");
    String usher = tracker.signIn().login();
    String comment = "Severity: high 💥\n  see " + tracker.cite(id) + "\n[usher]";

    Receipt receipt =
        tracker.write(
            id, new Update(Map.of(Field.SEVERITY, severe(), Field.ASSIGNEE, usher), comment));

    Report report = read(id);
    assertThat(receipt.changes())
        .extracting(Change::author, Change::field, Change::from, Change::to)
        .contains(
            tuple(usher, Field.SEVERITY, catalog.severities().initial(), severe()),
            tuple(usher, Field.ASSIGNEE, component().defaultAssignee(), usher));
    assertThat(report.changes()).containsExactlyInAnyOrderElementsOf(receipt.changes());
    assertThat(report.comments())
        .extracting(Comment::author, Comment::text)
        .containsExactly(tuple(usher, comment));
    assertThat(tracker.write(id, new Update(Map.of(Field.SEVERITY, severe()), "")).changes())
        .isEmpty();
  }

  @Test
  void takesBackWhatItSet() {
    String id = file("To undo");
    Report before = read(id);
    String usher = tracker.signIn().login();
    // Some trackers have one field for both.
    Field field = catalog.priorities().isEmpty() ? Field.SEVERITY : Field.PRIORITY;
    String highest = field == Field.SEVERITY ? severe() : catalog.priorities().get(0);
    tracker.write(id, new Update(Map.of(field, highest, Field.ASSIGNEE, usher), ""));
    assertThat(read(id).fields()).isNotEqualTo(before.fields());

    tracker.write(id, new Update(Map.of(field, before.get(field), Field.ASSIGNEE, ""), ""));

    assertThat(read(id).fields()).isEqualTo(before.fields());
  }

  @Test
  void savesNothingOfAWriteWithARefusedValue() {
    String id = file("To refuse");
    Report before = read(id);

    for (Field field : List.of(Field.SEVERITY, Field.ASSIGNEE, Field.COMPONENT)) {
      Update update = new Update(Map.of(field, "no-such-value@example.org"), "Must not appear");
      assertFails(Kind.REFUSED, () -> tracker.write(id, update));
    }

    assertThat(read(id)).isEqualTo(before);
    assertFails(Kind.GONE, () -> tracker.write(unknownId(), new Update(Map.of(), "Hello")));
  }

  @Test
  void quotesTextWithoutItsTakingEffect() {
    String id = file("To quote");
    Report before = read(id);
    String text = tracker.literal("@all assignee me\n> *bold* [a](http://a.example) `x` bug 1");

    tracker.write(id, new Update(Map.of(), text, Set.of()));

    Report after = read(id);
    assertThat(text).doesNotContain("\n").contains("assignee me");
    assertThat(after.comments()).extracting(Comment::text).containsExactly(text);
    assertThat(after.fields()).isEqualTo(before.fields());
    assertThat(tracker.link(id).toString())
        .contains(id)
        .doesNotContain(venue.connection().key().get());
  }

  protected final String file(String summary) {
    return desk.file(
        Report.builder("", Instant.EPOCH)
            .reporter(venue.person())
            .description(DESCRIPTION)
            .set(Field.PRODUCT, venue.product())
            .set(Field.COMPONENT, component().name())
            .set(Field.SUMMARY, summary)
            .build());
  }

  protected final Report read(String id) {
    return tracker.read(List.of(id)).get(0);
  }

  /** A level that no new report has. */
  protected final String severe() {
    return catalog.severities().levels().get(0);
  }

  protected static List<Report> all(Function<String, Page> pages) {
    List<Report> reports = new ArrayList<>();
    for (Optional<String> position = Optional.of(""); position.isPresent(); ) {
      Page page = pages.apply(position.get());
      reports.addAll(page.reports());
      position = page.next();
    }
    return reports;
  }

  protected static void assertFails(Kind kind, ThrowingCallable call) {
    assertThatExceptionOfType(TrackerException.class)
        .isThrownBy(call)
        .satisfies(e -> assertThat(e.kind()).as(e.getMessage()).isEqualTo(kind));
  }

  private Component component() {
    return catalog.components().stream().filter(Component::active).findFirst().orElseThrow();
  }

  private Tracker openAs(String login, String key) {
    Connection usual = venue.connection();
    return venue
        .connector()
        .open(
            new Connection(
                usual.url(),
                login,
                () -> key,
                usual.certificateAuthority(),
                usual.proxy(),
                usual.requestsPerSecond(),
                usual.options(),
                usual.clock()));
  }
}
