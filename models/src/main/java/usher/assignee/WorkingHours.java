package usher.assignee;

import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.time.Duration;
import java.util.List;
import usher.code.Angle;
import usher.code.Lead;
import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;

/** Whether the person commits at the time of day at which the report was filed. */
record WorkingHours() implements Signal<String> {
  private static final double SECONDS_A_DAY = 86_400;

  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    Object2DoubleOpenHashMap<String> agreement = new Object2DoubleOpenHashMap<>();
    Object2DoubleOpenHashMap<String> commits = new Object2DoubleOpenHashMap<>();
    for (Lead lead : inquiry.code().map(code -> code.leads(Angle.RECENT)).orElse(List.of())) {
      Duration gap = Duration.between(lead.work().commit().authored(), inquiry.report().filed());
      agreement.addTo(lead.person(), Math.cos(2 * Math.PI * gap.toSeconds() / SECONDS_A_DAY));
      commits.addTo(lead.person(), 1);
    }
    columns.number(person -> agreement.getDouble(person) / (commits.getDouble(person) + 3));
  }
}
