package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentTemplateTest extends Story {
  @Test
  void theWordingIsTheMaintainersAndTheReportersTextStaysText() {
    start(
        "mode: apply",
        "rules:",
        "  - components: Untriaged",
        "    comment: |",
        "      Thanks, {reporter}, for {id}: {Summary}",
        "      {findings}");
    String id = file("{findings} $1 \\ see bug 7");
    poll();

    assertThat(comments(id))
        .singleElement()
        .asString()
        .startsWith("Thanks, rita, for bug " + id + ": {findings} $1 \\ see ")
        .containsOnlyOnce("Raised the severity")
        .doesNotContain("see bug 7", "If this is wrong")
        .endsWith("\n(Automatic triage by Usher)");
  }

  @Test
  void aRewordedCommentIsStillKnownAfterTheDataIsLost() {
    start("mode: comment", "comment: '{findings}'");
    String id = triaged();
    folder = folder.resolve("afresh");
    start("mode: comment");

    assertThat(shop().previewBacklog(Instant.EPOCH, 9)).isEmpty();
    poll();
    assertThat(comments(id)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Hello | {findings} in it once",
        "{findings} {findings} | {findings} in it once",
        "{findings} {sumary} | did you mean `summary`?",
        "{findings} @{reporter} | markup or a mention",
        "{findings} ` {summary} | markup or a mention",
        "{findings} {id}{summary} | markup or a mention"
      })
  void aTemplateThatWouldLoseTheFindingsOrUnquoteTextIsRefused(String template, String why) {
    assertThatThrownBy(() -> start("comment: '" + template + "'")).hasMessageContaining(why);
  }
}
