package usher.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import usher.archive.HistoryFile;
import usher.backtest.Backtest;
import usher.git.Codebase;
import usher.git.Commit;
import usher.git.GitCodebase;
import usher.git.RepositorySettings;
import usher.git.Snapshot;
import usher.git.SourceFile;
import usher.report.Report;
import usher.trace.Crash;

/**
 * For Usher's developers: times blame against the {@code git} program, and compares the answers.
 */
@Command(
    name = "blame-benchmark",
    hidden = true,
    description = "Compare Usher's blame with git's, over the last quarter's crashes.")
final class BlameBenchmarkCommand extends Subcommand {
  private static final double SPEED_UP = 10;
  private static final double AGREEMENT = 0.98;
  private static final Pattern COMMIT_OF_LINE = Pattern.compile("(?md)^\\p{XDigit}{40}(?= )");

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Parameters(paramLabel = "HISTORY", description = "A history file.")
  private Path history;

  @Option(names = "--repo", paramLabel = "DIR", description = "Its git repository.")
  private Path repository = Path.of(".");

  @Option(names = "--rev", paramLabel = "REV", description = "Its branch or commit.")
  private String revision = "HEAD";

  /** The commit of each line of each file, and how long they took. */
  private record Pass(List<List<String>> blames, double seconds) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<SourceFile, Instant> files = crashedFiles();
    if (files.isEmpty()) {
      throw new BadInput("No crash of the last quarter names a file of the repository.");
    }
    Pass first = byUsher(files);
    Pass warm = byUsher(files);
    Pass git = byGit(files);
    long lines = 0;
    long agreed = 0;
    for (int file = 0; file < files.size(); file++) {
      List<String> ours = warm.blames().get(file);
      List<String> theirs = git.blames().get(file);
      lines += Math.max(ours.size(), theirs.size());
      for (int line = 0; line < Math.min(ours.size(), theirs.size()); line++) {
        agreed += ours.get(line).equals(theirs.get(line)) ? 1 : 0;
      }
    }
    double speedUp = git.seconds() / warm.seconds();
    double agreement = (double) agreed / lines;
    print("%d blames, %d lines", files.size(), lines);
    print("git blame: %.2f s", git.seconds());
    print("Usher, first pass: %.2f s", first.seconds());
    print("Usher, from the cache on disk: %.2f s, %.0f times as fast", warm.seconds(), speedUp);
    print("The same commit on %.2f%% of lines", 100 * agreement);
    return speedUp >= SPEED_UP && agreement >= AGREEMENT ? DONE : FAILED;
  }

  /** Each file at each revision once, with the time of a report that asks for it. */
  private Map<SourceFile, Instant> crashedFiles() {
    List<Report> reports = HistoryFile.read(history);
    Instant from = Backtest.lastQuarter(reports.stream().map(Report::filed).toList());
    Map<SourceFile, Instant> files = new LinkedHashMap<>();
    try (Codebase code = open()) {
      for (Report report : reports.stream().filter(r -> !r.filed().isBefore(from)).toList()) {
        Snapshot snapshot = code.at(report.filed(), "");
        Crash.of(report.asFiled()).stream()
            .flatMap(crash -> crash.frames().stream())
            .flatMap(frame -> frame.sourcePath().flatMap(snapshot::locate).stream())
            .forEach(file -> files.putIfAbsent(file, report.filed()));
      }
    }
    return files;
  }

  /** Opens the repository afresh, so that nothing is left in memory from an earlier pass. */
  private Pass byUsher(Map<SourceFile, Instant> files) {
    try (Codebase code = open()) {
      long start = System.nanoTime();
      List<List<String>> blames = new ArrayList<>();
      files.forEach(
          (file, filed) ->
              blames.add(code.at(filed, "").blame(file).stream().map(Commit::id).toList()));
      return new Pass(blames, (System.nanoTime() - start) / 1e9);
    }
  }

  private Pass byGit(Map<SourceFile, Instant> files) throws IOException, InterruptedException {
    long start = System.nanoTime();
    List<List<String>> blames = new ArrayList<>();
    for (SourceFile file : files.keySet()) {
      Process git =
          new ProcessBuilder("git", "blame", "--porcelain", file.revision(), "--", file.path())
              .directory(repository.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String said = new String(git.getInputStream().readAllBytes(), ISO_8859_1);
      git.waitFor();
      blames.add(COMMIT_OF_LINE.matcher(said).results().map(MatchResult::group).toList());
    }
    return new Pass(blames, (System.nanoTime() - start) / 1e9);
  }

  private Codebase open() {
    Codebase code =
        GitCodebase.open(List.of(RepositorySettings.local(repository, revision)), data());
    if (!code.problems().isEmpty()) {
      code.close();
      throw new BadInput(code.problems().get(0));
    }
    return code;
  }

  private void print(String format, Object... figures) {
    out().println(String.format(Locale.ROOT, format, figures));
  }
}
