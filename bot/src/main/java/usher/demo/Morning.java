package usher.demo;

import static usher.demo.MadeUpProject.CATCH_ALL;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import usher.report.Field;
import usher.sandbox.Desk;

/** The reports that wait for the demo's first poll: one of each kind that a triager meets. */
final class Morning {
  private final Desk desk;
  private final List<String> ids = new ArrayList<>();

  private Morning(Desk desk) {
    this.desk = desk;
  }

  /** Files them, and returns their ids. */
  static List<String> file(MadeUpProject project, Desk desk) {
    Morning morning = new Morning(desk);
    morning.fileAll(project);
    return morning.ids;
  }

  private void fileAll(MadeUpProject project) {
    String trace = project.crashInRecentlyChangedCode();
    file(
        CATCH_ALL,
        "A customer got an error page",
        "No details, but this was in the log:\n\n" + trace);
    file(CATCH_ALL, "Error page again", "Another customer, the same hour.\n\n" + trace);
    file(
        CATCH_ALL,
        "Card details are wiped after a declined payment",
        "Three customers retried a declined payment, and their saved card was deleted."
            + " We cannot get the data back.");
    file(
        "Search",
        "Price slider is slow with two filters on",
        "Filter by brand and by size, then drag the price slider. It lags for a few seconds.");
    file(
        CATCH_ALL,
        "Typo on the shipping label",
        "The printed shipping label says \"Recipiant\". Only cosmetic.");
    file(
        "Search",
        "Price slider lags with two filters on",
        "Dragging the price slider is slow once I filter by size and by brand. It takes a few seconds.");

    String triaged =
        file(
            CATCH_ALL,
            "Password reset hangs",
            "After following the reset link, the page never finishes loading.");
    desk.change(triaged, Team.TRIAGER.login(), Field.COMPONENT, "Accounts");
    desk.change(triaged, Team.TRIAGER.login(), Field.SEVERITY, "major");
    desk.change(triaged, Team.TRIAGER.login(), Field.ASSIGNEE, Team.FARAH.login());

    file(CATCH_ALL, "Could somebody ring me back?", "It is about what we discussed.");
  }

  /** Returns the id. The tracker stamps the report with its own time. */
  private String file(String component, String summary, String description) {
    Wording wording = new Wording(summary, description);
    String id =
        desk.file(
            MadeUpProject.draft(Instant.EPOCH, Team.REPORTERS.get(ids.size()), component, wording));
    ids.add(id);
    return id;
  }
}
