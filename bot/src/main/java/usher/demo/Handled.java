package usher.demo;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import usher.archive.BugWriter;
import usher.report.Change;
import usher.report.Comment;
import usher.report.Report;
import usher.store.Decision;

/**
 * What became of one of the demo's reports.
 *
 * @param report as read back from the tracker
 * @param usher Usher's login there
 * @param held Usher's reasons for what it left as it was
 */
public record Handled(Report report, String usher, List<String> held) {
  public String json() {
    JsonObject set = new JsonObject();
    changes().forEach(change -> set.addProperty(Decision.words(change.field()), change.to()));
    JsonObject line = new JsonObject();
    line.add("id", BugWriter.id(report.id()));
    line.add("set", set);
    line.add("comments", array(comments()));
    line.add("held", array(held));
    return line.toString();
  }

  public String text() {
    List<String> lines = new ArrayList<>();
    lines.add("Bug " + report.id() + ": " + report.summary());
    for (Change change : changes()) {
      String from = change.from().isEmpty() ? "none" : change.from();
      lines.add("  set   " + Decision.words(change.field()) + ": " + from + " -> " + change.to());
    }
    held.forEach(reason -> lines.add("  held  " + reason));
    comments().stream()
        .flatMap(String::lines)
        .forEach(l -> lines.add(("  | " + l).stripTrailing()));
    if (comments().isEmpty()) {
      lines.add("  Usher wrote nothing.");
    }
    return String.join("\n", lines) + "\n";
  }

  private List<Change> changes() {
    return report.changes().stream().filter(change -> change.author().equals(usher)).toList();
  }

  private List<String> comments() {
    return report.comments().stream()
        .filter(comment -> comment.author().equals(usher))
        .map(Comment::text)
        .toList();
  }

  private static JsonArray array(List<String> texts) {
    JsonArray array = new JsonArray();
    texts.forEach(array::add);
    return array;
  }
}
