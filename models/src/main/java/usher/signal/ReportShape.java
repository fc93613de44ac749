package usher.signal;

import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.Attachment;
import usher.report.Report;

/** How much the report says, and what came with it. */
public record ReportShape<C>() implements Signal<C> {
  @Override
  public void measure(Inquiry inquiry, Columns<C> columns) {
    Report report = inquiry.report();
    columns.context(Math.log(1 + inquiry.wording().length()));
    columns.context(Math.log(1 + report.summary().length()));
    columns.context(Math.log(1 + inquiry.wording().frames().size()));
    columns.context(report.attachments().stream().anyMatch(Attachment::patch) ? 1 : 0);
    columns.context(inquiry.neighbours().isEmpty() ? 0 : inquiry.neighbours().get(0).likeness());
  }
}
