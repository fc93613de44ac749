package usher.triage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import usher.report.Field;

/** A rule for one component holds there, and not beside it. */
class ComponentRulesTest extends Story {
  private String inside;
  private String beside;

  private void triageUnder(String rule) {
    start("mode: apply", "rules: [{components: Basket, " + rule + "}]");
    inside =
        tracker.file(
            draft("The basket is empty")
                .set(Field.COMPONENT, "Basket")
                .set(Field.TAGS, "meta")
                .build());
    beside = tracker.file(draft("The till is empty").set(Field.TAGS, "meta").build());
    poll();
    assertThat(value(beside, Field.ASSIGNEE)).isEqualTo(ADA);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fields: [severity]",
        "precision: 0.88",
        "exclude: ada@example.org",
        "away: {login: ada@example.org, from: 2026-03-01, until: 2026-03-03}",
        "assignments_per_week: 0"
      })
  void onAssigning(String rule) {
    triageUnder(rule);

    assertThat(value(inside, Field.ASSIGNEE)).isEqualTo(NOBODY);
    assertThat(value(inside, Field.SEVERITY)).isEqualTo("critical");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "leave_alone: {reporters: rita@example.org}",
        "leave_alone: {components: Basket}",
        "leave_alone: {tags: meta}",
        "settle: 1h"
      })
  void onKeepingAway(String rule) {
    triageUnder(rule);

    assertThat(comments(inside)).isEmpty();
  }

  @Test
  void onMarkingAndWording() {
    triageUnder("mark: {whiteboard: '[usher]'}, comment: 'Hello. {findings}'");

    assertThat(value(inside, Field.WHITEBOARD)).isEqualTo("[usher]");
    assertThat(comments(inside).get(0)).startsWith("Hello.");
    assertThat(value(beside, Field.WHITEBOARD)).isEmpty();
    assertThat(comments(beside).get(0)).doesNotContain("Hello.");
  }
}
