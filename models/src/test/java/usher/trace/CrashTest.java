package usher.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import usher.report.Attachment;
import usher.report.Comment;
import usher.report.Report;
import usher.report.ReportBuilder;

class CrashTest {
  private static final Instant FILED = Instant.parse("2031-03-04T09:00:00Z");
  private static final String NPE = "java.lang.NullPointerException";
  private static final String TRACE = java(NPE, "p.Kiln.fire", "p.Kiln.load", "p.Main.main");

  private static String java(String heading, String... calls) {
    return Arrays.stream(calls)
        .map(call -> "\tat " + call + "(A.java:1)\n")
        .collect(Collectors.joining("", heading + "\n", ""));
  }

  private static Crash crash(String text) {
    return Crash.of(Traces.find(text)).orElseThrow();
  }

  private static String fingerprint(String text) {
    return crash(text).fingerprint().orElseThrow();
  }

  private static ReportBuilder report() {
    return Report.builder("1", FILED).reporter("ada");
  }

  private static Optional<Crash> inComment(String author, Instant time, boolean restricted) {
    return Crash.of(
        report().comments(List.of(new Comment("1", time, author, TRACE, restricted))).build());
  }

  private static Optional<Crash> inLog(boolean restricted) {
    Attachment log =
        new Attachment("1", FILED, "ada", "a.log", "text/plain", 9, false, restricted, TRACE);
    return Crash.of(report().attachments(List.of(log)).build());
  }

  @Test
  void readsWhatTheReporterSentButNothingRestricted() {
    assertThat(Crash.of(report().description(TRACE).build())).contains(crash(TRACE));
    assertThat(inComment("ada", FILED.plusSeconds(60), false)).contains(crash(TRACE));
    assertThat(inLog(false)).contains(crash(TRACE));
    assertThat(inComment("ada", FILED, true)).isEmpty();
    assertThat(inComment("bob", FILED, false)).isEmpty();
    assertThat(inComment("ada", FILED.plus(Crash.EARLY).plusSeconds(1), false)).isEmpty();
    assertThat(inLog(true)).isEmpty();
  }

  @Test
  void putsTheRootCauseFirst() {
    Crash jvm =
        crash(
            java("p.OuterException: x", "p.A.outer")
                + java("\tSuppressed: p.SideException", "p.A.side")
                + java("Caused by: p.RootException: y", "p.A.root"));
    assertThat(jvm.kind()).isEqualTo("p.RootException");
    assertThat(jvm.frames())
        .extracting(Frame::function)
        .containsExactly("p.A.root", "p.A.outer", "p.A.side");
    Crash python =
        crash(
            """
            Traceback (most recent call last):
              File "a.py", line 1, in root
            KeyError: 1
            During handling of the above exception, another exception occurred:
            Traceback (most recent call last):
              File "a.py", line 2, in outer
            ValueError: 2""");
    assertThat(python.kind()).isEqualTo("KeyError");
    assertThat(python.frames()).extracting(Frame::function).containsExactly("root", "outer");
  }

  @Test
  void putsTheCrashedThreadFirst() {
    Crash crash =
        crash(
            """
            Exception Type: EXC_BAD_ACCESS (SIGSEGV)
            Thread 0:
            0  libsystem  0x00001000 kevent + 10
            Thread 1 Crashed:
            0  Pots  0x00002000 fire + 1""");
    assertThat(crash.kind()).isEqualTo("EXC_BAD_ACCESS");
    assertThat(crash.frames().get(0).function()).isEqualTo("fire");
  }

  @Test
  void collapsesALongLoop() {
    String turn =
        java("", IntStream.range(0, 500).mapToObj(i -> "p.A.f" + i).toArray(String[]::new));
    assertThat(crash(turn.repeat(30) + java("", "p.Main.main")).frames()).hasSize(501);
  }

  @Test
  void theFingerprintOutlastsBuildsAndRuntimes() {
    String one =
        java(
            NPE + ": pot 1",
            "java.util.Objects.check",
            "java.util.List.of",
            "p.A.lambda$run$2",
            "p.A$$Lambda$41/0x01.run",
            "sun.reflect.GeneratedMethodAccessor7.invoke",
            "p.B$$EnhancerByCGLIB$$7c1e.go",
            "p.B$1.run");
    String other =
        java(
            NPE + ": pot 2",
            "java.util.List.of",
            "p.A.lambda$run$5",
            "jdk.internal.reflect.Direct.invoke",
            "p.B$$EnhancerByCGLIB$$90ab.go",
            "p.B$2.run");
    assertThat(fingerprint(one)).isEqualTo(fingerprint(other.replace(":1)", ":77)")));
  }

  @Test
  void theFingerprintOutlastsPasting() {
    for (Sample sample : Sample.all()) {
      for (PasteStyle style : PasteStyle.values()) {
        assertThat(crash(style.apply(sample.text())).fingerprint())
            .as(sample + ", " + style)
            .isEqualTo(crash(sample.text()).fingerprint());
      }
    }
  }

  @Test
  void anOverflowIsTheSameWhereverTheStackRanOut() {
    String loop = java("", "p.A.even", "p.A.odd").repeat(20);
    assertThat(fingerprint(java("java.lang.StackOverflowError", "p.Log.write") + loop))
        .isEqualTo(fingerprint(java("java.lang.StackOverflowError", "p.A.odd") + loop));
  }

  @Test
  void crashesThatShareOnlyALibraryDiffer() {
    String library =
        java(NPE, IntStream.range(0, 40).mapToObj(i -> "lib.Orm.f" + i).toArray(String[]::new));
    assertThat(fingerprint(library + java("", "p.Kiln.save")))
        .isNotEqualTo(fingerprint(library + java("", "p.Glaze.save")));
    assertThat(fingerprint(TRACE)).isNotEqualTo(fingerprint(TRACE.replace("NullPointer", "IO")));
  }

  @Test
  void crashesThatShareOnlyTheEventLoopDiffer() {
    String loop =
        java("", IntStream.range(0, 9).mapToObj(i -> "java.awt.Loop.f" + i).toArray(String[]::new))
            + java("", "p.App.start");
    assertThat(fingerprint(java(NPE, "javax.swing.Table.paint") + loop))
        .isNotEqualTo(fingerprint(java(NPE, "javax.swing.Tree.paint") + loop));
  }

  @Test
  void aTraceThatSaysTooLittleHasNoFingerprint() {
    for (String text :
        List.of(
            java(NPE, "p.Kiln.fire"),
            java(NPE, "java.util.A.a", "java.util.B.b", "java.lang.Thread.run", "p.Main.main"),
            java("\"worker\" #2 daemon", "java.lang.Object.wait", "p.Pool.take", "p.Worker.run"),
            "#0 0x1 in ?? ()\n#1 0x2 in ?? ()\n#2 0x3 in fire ()\n#3 0x4 in main ()")) {
      assertThat(crash(text).fingerprint()).as(text).isEmpty();
    }
  }
}
