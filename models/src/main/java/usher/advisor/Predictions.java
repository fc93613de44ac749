package usher.advisor;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.regex.Pattern;
import usher.advice.Advice;
import usher.advice.Policy;
import usher.advice.Question;
import usher.advice.Suggestion;

/** The predictions file: one line of JSON for each report. */
public final class Predictions {
  private static final Pattern NUMBER = Pattern.compile("[1-9][0-9]{0,14}");

  private Predictions() {}

  public static String line(String id, Advice advice, Policy policy) {
    JsonObject line = new JsonObject();
    line.add("id", id(id));
    JsonObject severity = new JsonObject();
    for (Suggestion level : advice.suggestions(Question.SEVERITY)) {
      severity.add(level.value(), probability(level));
    }
    line.add("severity", severity);
    line.add("assignees", list(advice, Question.ASSIGNEE, "login"));
    line.add("components", list(advice, Question.COMPONENT, "name"));
    line.add("duplicates", list(advice, Question.DUPLICATE, "id"));
    JsonObject wouldSet = new JsonObject();
    advice
        .wouldSet(policy)
        .forEach(
            (question, value) -> wouldSet.addProperty(question.key(), Origins.unmarked(value)));
    line.add("would_set", wouldSet);
    return line.toString();
  }

  private static JsonArray list(Advice advice, Question question, String key) {
    JsonArray list = new JsonArray();
    for (Suggestion suggestion : advice.suggestions(question)) {
      String value = suggestion.value();
      JsonObject entry = new JsonObject();
      entry.add(
          key,
          question == Question.DUPLICATE ? id(value) : new JsonPrimitive(Origins.unmarked(value)));
      entry.add("probability", probability(suggestion));
      if (!suggestion.evidence().isEmpty()) {
        JsonArray evidence = new JsonArray();
        suggestion.evidence().forEach(e -> evidence.add(e.text(text -> text, Origins::unmarked)));
        entry.add("evidence", evidence);
      }
      list.add(entry);
    }
    return list;
  }

  private static JsonPrimitive probability(Suggestion suggestion) {
    return new JsonPrimitive(Math.round(suggestion.probability() * 1e6) / 1e6);
  }

  private static JsonPrimitive id(String marked) {
    String id = Origins.unmarked(marked);
    return NUMBER.matcher(id).matches()
        ? new JsonPrimitive(Long.valueOf(id))
        : new JsonPrimitive(id);
  }
}
