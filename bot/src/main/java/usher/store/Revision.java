package usher.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import usher.report.Attachment;
import usher.report.Event;
import usher.report.Field;
import usher.report.Report;

/**
 * How a report's events differ from those that are logged.
 *
 * @param rewritten whether a logged event no longer holds
 * @param events those to append: all of them if it was rewritten
 */
record Revision(boolean rewritten, List<Event> events) {

  static Revision between(List<Event> logged, List<Event> current) {
    Map<Event, Integer> unmatched = new HashMap<>();
    for (Event event : logged) {
      if (!(event instanceof Event.Retracted)) {
        unmatched.merge(essence(event), 1, Integer::sum);
      }
    }
    if (unmatched.isEmpty()) {
      return new Revision(false, current);
    }
    List<Event> added = new ArrayList<>();
    for (Event event : current) {
      if (unmatched.merge(essence(event), -1, Integer::sum) < 0) {
        added.add(event);
      }
    }
    boolean rewritten =
        unmatched.entrySet().stream()
            .anyMatch(left -> left.getValue() > 0 && !isDuplicateLink(left.getKey()));
    return new Revision(rewritten, rewritten ? current : added);
  }

  /** A tracker forgets the link when a duplicate is reopened. It was made all the same. */
  private static boolean isDuplicateLink(Event event) {
    return event instanceof Event.Changed changed && changed.change().field() == Field.DUPLICATE_OF;
  }

  /** The event without what ordinary edits alter and no history rolls back exactly. */
  private static Event essence(Event event) {
    if (event instanceof Event.Filed filed) {
      Report report = filed.report();
      return new Event.Filed(
          report.toBuilder()
              .aliases(List.of())
              .realNames(Map.of())
              .audience(Set.of())
              .set(Field.TAGS, "")
              .attachments(report.attachments().stream().map(Revision::essence).toList())
              .build());
    }
    if (event instanceof Event.Attached attached) {
      return new Event.Attached(event.reportId(), event.time(), essence(attached.attachment()));
    }
    return event;
  }

  private static Attachment essence(Attachment file) {
    return new Attachment(
        file.id(), file.time(), file.author(), file.name(), "", 0, false, false, file.text());
  }
}
