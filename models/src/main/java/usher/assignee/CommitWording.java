package usher.assignee;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.Optional;
import usher.code.Angle;
import usher.code.CodeView;
import usher.code.Lead;
import usher.memory.HalfLife;
import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.text.TermVector;

/** How like the report is to all that a person has committed lately. */
record CommitWording() implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    Optional<CodeView> code = inquiry.code();
    Object2DoubleOpenHashMap<String> sums = new Object2DoubleOpenHashMap<>();
    Object2DoubleOpenHashMap<String> commits = new Object2DoubleOpenHashMap<>();
    if (code.isPresent()) {
      TermVector.Probe probe = inquiry.wording().words().probe();
      for (Lead lead : code.get().leads(Angle.RECENT)) {
        double weight = HalfLife.MONTHS.left(lead.age());
        sums.addTo(lead.person(), weight * probe.dot(lead.work().words()));
        commits.addTo(lead.person(), weight);
      }
    }
    columns.share(person -> sums.getDouble(person) / (commits.getDouble(person) + 2));
    columns.share(person -> sums.getDouble(person) / Math.sqrt(commits.getDouble(person) + 2));
  }
}
