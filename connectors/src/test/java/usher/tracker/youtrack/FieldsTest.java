package usher.tracker.youtrack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import usher.report.Change;
import usher.report.Component;
import usher.report.Field;
import usher.tracker.Query;
import usher.tracker.TrackerException.Kind;
import usher.tracker.Update;

class FieldsTest extends OnYouTrack {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void findsRenamedFieldsByWhatTheyAre(boolean asPlainMember) {
    String id = file();
    youtrack.removeField(Field.PRIORITY);
    Map.of(
            Field.SEVERITY,
            "Gewicht",
            Field.ASSIGNEE,
            "Bearbeiter",
            Field.COMPONENT,
            "Bereich",
            Field.STATUS,
            "Phase")
        .forEach(youtrack::renameField);
    if (asPlainMember) {
      youtrack.hideSettings();
    }
    Map<Field, String> fields =
        Map.of(Field.SEVERITY, "Major", Field.ASSIGNEE, ADA, Field.COMPONENT, "Payments");

    tracker.write(id, new Update(fields, ""));

    assertThat(youtrack.report(id).fields()).containsAllEntriesOf(fields);
    assertThat(read(id).fields()).containsAllEntriesOf(fields).containsEntry(Field.STATUS, "Open");
    assertThat(tracker.catalog(SHOP).severities().initial()).isEqualTo("Normal");
    assertThat(tracker.catalog(SHOP).components())
        .contains(new Component("Shop", "Payments", BOB, true));
  }

  @Test
  void takesNeitherOfTwoThatFitUntilAnOptionNamesOne() {
    String id = file();
    youtrack.renameField(Field.ASSIGNEE, "Driver");
    youtrack.renameField(Field.OTHER, "Navigator");

    assertFails(Kind.REFUSED, "no field for the assignee", () -> set(id, Field.ASSIGNEE, ADA));

    assertThat(tracker.inspect(SHOP).problems())
        .singleElement()
        .asString()
        .contains("Driver, Navigator", "`assignee_field`");

    reopen(Map.of("assignee_field", "Owner, driver"));
    set(id, Field.ASSIGNEE, ADA);
    assertThat(youtrack.report(id).get(Field.ASSIGNEE)).isEqualTo(ADA);
  }

  @Test
  void aMisspeltOptionDoesNotFallBackOnAGuess() {
    reopen(Map.of("severity_field", "Severty"));

    assertThat(tracker.catalog(SHOP).severities().levels()).isEmpty();
    assertThat(tracker.inspect(SHOP).problems())
        .singleElement()
        .asString()
        .contains("`severity_field`", "Severity");
  }

  @Test
  void namesTheProjectsInWhichAPermissionIsMissing() {
    youtrack.addComponent(new Component("Archive", "General", "", true));
    youtrack.forbidEditsIn("Archive");

    assertThat(tracker.signIn().missingPermissions()).isEmpty();
    assertThat(tracker.inspect(SHOP).missingPermissions()).isEmpty();
    assertThat(tracker.inspect(new Query(List.of())).missingPermissions())
        .singleElement()
        .asString()
        .contains("in Archive.", "Update Issue");
  }

  @Test
  void anOptionCanMakeThePriorityTheSeverity() {
    reopen(Map.of("severity_field", "Priority"));

    assertThat(tracker.catalog(SHOP).severities().levels()).startsWith("Highest");
    assertThat(tracker.catalog(SHOP).priorities()).isEmpty();
  }

  @Test
  void aScaleThatIsListedUpwardsIsTurnedRound() {
    youtrack.setValues(Field.SEVERITY, List.of("Low", "Medium", "High", "Fire"), "Medium");

    assertThat(tracker.catalog(SHOP).severities().levels())
        .containsExactly("Fire", "High", "Medium", "Low");
  }

  @Test
  void anOptionNamesTheStatesThatMeanAFix() {
    String id = file();
    youtrack.change(id, ADA, Field.RESOLUTION, "Erledigt");
    assertThat(read(id).get(Field.RESOLUTION)).isEqualTo("ERLEDIGT");

    reopen(Map.of("fixed_states", "erledigt"));

    assertThat(read(id).get(Field.RESOLUTION)).isEqualTo("FIXED");
  }

  @Test
  void setsAFieldOfSeveralValuesButReplacesNoSet() {
    String id = file();
    youtrack.allowSeveral(Field.ASSIGNEE);
    set(id, Field.ASSIGNEE, BOB);
    youtrack.change(id, ADA, Field.ASSIGNEE, BOB + ", " + ADA);

    assertThat(read(id).changes())
        .extracting(Change::from, Change::to)
        .containsExactly(tuple("", BOB), tuple(BOB, ADA));
    assertFails(Kind.REFUSED, "several values", () -> set(id, Field.ASSIGNEE, ""));
  }

  @Test
  void sendsAnEventToAStateMachine() {
    String id = file();
    youtrack.addStateMachine(Field.SEVERITY);

    set(id, Field.SEVERITY, "Major");

    assertThat(read(id).get(Field.SEVERITY)).isEqualTo("Major");
    assertFails(Kind.REFUSED, "state machine", () -> set(id, Field.SEVERITY, "Dire"));
  }

  @Test
  void knowsWhoIsNoMemberOfTheTeam() {
    youtrack.removeFromTeam(ADA);

    assertThat(tracker.mayAssign("Shop", ADA)).isFalse();
    assertThat(tracker.mayAssign("Shop", BOB)).isTrue();
    assertThat(tracker.people(List.of(ADA, "me", "..", "../issues"))).containsOnlyKeys(ADA);
  }
}
