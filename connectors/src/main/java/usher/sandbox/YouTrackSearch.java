package usher.sandbox;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import usher.report.Field;
import usher.report.Report;

/** The part of YouTrack's query language that finds issues by project, id and date. */
record YouTrackSearch(
    Records records, YouTrackSetup setup, YouTrackSettings settings, YouTrackIssues issues) {
  private static final Pattern KEYWORD =
      Pattern.compile("(?:^| )(project|issue id|created|updated|sort by): ");

  /** What a server that speaks German calls each keyword. */
  private static final Map<String, String> FOREIGN =
      Map.of(
          "Projekt",
          "project",
          "sortieren nach",
          "sort by",
          "erstellt",
          "created",
          "aktualisiert",
          "updated",
          "Ticket-ID",
          "issue id",
          "absteigend",
          "desc");

  /** A query that is not understood is taken for text, and finds nothing. */
  List<Report> find(String asked) {
    String query = asked;
    if (setup.foreignLanguage) {
      if (KEYWORD.matcher(asked).find()) {
        return List.of();
      }
      for (Map.Entry<String, String> word : FOREIGN.entrySet()) {
        query = query.replace(word.getKey(), word.getValue());
      }
    }
    Map<String, String> terms = termsOf(query);
    Stream<Report> found =
        terms.containsKey("issue id")
            ? listIn(terms, "issue id").stream().map(this::known).distinct()
            : records.byId().values().stream().filter(issues::isVisible);
    if (terms.containsKey("project")) {
      Set<String> products =
          listIn(terms, "project").stream().map(this::product).collect(Collectors.toSet());
      found = found.filter(report -> products.contains(report.get(Field.PRODUCT)));
    }
    boolean byCreation = terms.getOrDefault("sort by", "").startsWith("created");
    Comparator<Report> ascending =
        Comparator.<Report, Instant>comparing(
                byCreation
                    ? Report::filed
                    : report -> setup.indexedAs.getOrDefault(report.id(), report.lastChanged()))
            .thenComparingLong(report -> YouTrackSetup.numberOf(report.id()));
    return found
        .filter(within(terms.get("created"), Report::filed))
        .filter(within(terms.get("updated"), Report::lastChanged))
        .filter(report -> !setup.unindexed.contains(report.id()))
        .sorted(
            terms.getOrDefault("sort by", "").contains(" asc") ? ascending : ascending.reversed())
        .toList();
  }

  private static Map<String, String> termsOf(String query) {
    List<String> keywords = KEYWORD.matcher(query).results().map(found -> found.group(1)).toList();
    String[] values = KEYWORD.split(query, -1);
    if (!values[0].isBlank()) {
      throw invalid();
    }
    Map<String, String> terms = new HashMap<>();
    for (int i = 0; i < keywords.size(); i++) {
      terms.put(keywords.get(i), values[i + 1]);
    }
    return terms;
  }

  private static List<String> listIn(Map<String, String> terms, String keyword) {
    return Report.entries(terms.getOrDefault(keyword, "").replaceAll("[{}]", ""));
  }

  private Report known(String id) {
    return issues.find(id).orElseThrow(YouTrackSearch::invalid);
  }

  private String product(String name) {
    return settings.products().stream()
        .filter(
            one -> one.equalsIgnoreCase(name) || YouTrackSetup.keyOf(one).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(YouTrackSearch::invalid);
  }

  /** A range without its spaces finds nothing, and gives no error. */
  private static Predicate<Report> within(@Nullable String range, Function<Report, Instant> time) {
    if (range == null || !range.contains(" .. ")) {
      return report -> range == null;
    }
    String[] ends = range.split(" \\.\\. ", 2);
    Instant from = ends[0].equals("*") ? Instant.MIN : literal(ends[0]);
    Instant to = ends[1].equals("*") ? Instant.MAX : literal(ends[1]);
    return report -> !time.apply(report).isBefore(from) && !time.apply(report).isAfter(to);
  }

  /** It takes no zone, and is read in that of the account's profile. */
  private static Instant literal(String text) {
    try {
      return LocalDateTime.parse(text).toInstant(ZoneOffset.ofHours(-8));
    } catch (DateTimeParseException e) {
      throw invalid();
    }
  }

  private static YouTrackError invalid() {
    return new YouTrackError(
        400, "invalid_query", "Can't parse search query, please check and update query syntax");
  }
}
