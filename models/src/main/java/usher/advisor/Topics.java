package usher.advisor;

import java.util.List;
import usher.assignee.AssigneeTopic;
import usher.component.ComponentTopic;
import usher.duplicate.DuplicateTopic;
import usher.rank.Topic;
import usher.severity.SeverityTopic;

/** The questions that Usher answers. */
final class Topics {
  private Topics() {}

  static List<Topic<?>> of(Knowledge knowledge) {
    return List.of(
        new SeverityTopic(knowledge.profile().scale(), knowledge.starter()),
        new AssigneeTopic(),
        new ComponentTopic(knowledge.profile()),
        new DuplicateTopic());
  }
}
