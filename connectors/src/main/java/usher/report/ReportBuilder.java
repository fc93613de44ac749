package usher.report;

import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Report}. What is not given is empty. */
public final class ReportBuilder {
  private String id;
  private List<String> aliases = List.of();
  private Instant filed;
  private Instant lastChanged;
  private String reporter = "";
  private String description = "";
  private final Map<Field, String> fields = new EnumMap<>(Field.class);
  private Set<String> audience = Set.of();
  private List<Comment> comments = List.of();
  private List<Attachment> attachments = List.of();
  private @Nullable List<Change> history = List.of();
  private Map<String, String> realNames = Map.of();

  ReportBuilder(String id, Instant filed) {
    this.id = id;
    this.filed = filed;
    this.lastChanged = filed;
  }

  ReportBuilder(Report report) {
    id = report.id();
    aliases = report.aliases();
    filed = report.filed();
    lastChanged = report.lastChanged();
    reporter = report.reporter();
    description = report.description();
    fields.putAll(report.fields());
    audience = report.audience();
    comments = report.comments();
    attachments = report.attachments();
    history = report.history();
    realNames = report.realNames();
  }

  public ReportBuilder set(Field field, String value) {
    fields.put(field, value);
    return this;
  }

  public ReportBuilder id(String value) {
    id = value;
    return this;
  }

  public ReportBuilder aliases(List<String> value) {
    aliases = value;
    return this;
  }

  public ReportBuilder filed(Instant value) {
    filed = value;
    return this;
  }

  public ReportBuilder lastChanged(Instant value) {
    lastChanged = value;
    return this;
  }

  public ReportBuilder reporter(String value) {
    reporter = value;
    return this;
  }

  public ReportBuilder description(String value) {
    description = value;
    return this;
  }

  public ReportBuilder fields(Map<Field, String> value) {
    fields.clear();
    fields.putAll(value);
    return this;
  }

  public ReportBuilder audience(Set<String> value) {
    audience = value;
    return this;
  }

  public ReportBuilder comments(List<Comment> value) {
    comments = value;
    return this;
  }

  public ReportBuilder attachments(List<Attachment> value) {
    attachments = value;
    return this;
  }

  public ReportBuilder history(@Nullable List<Change> value) {
    history = value;
    return this;
  }

  public ReportBuilder realNames(Map<String, String> value) {
    realNames = value;
    return this;
  }

  public Report build() {
    return new Report(
        id,
        aliases,
        filed,
        lastChanged,
        reporter,
        description,
        fields,
        audience,
        comments,
        attachments,
        history,
        realNames);
  }
}
