package usher.severity;

import usher.masp.Quality;
import usher.memory.Inquiry;
import usher.rank.Columns;
import usher.rank.Signal;
import usher.report.Report;
import usher.sentiment.Sentiment;

/** MASP's aspects beside the text: the report's tone, its quality, and its reporter's standing. */
record ReportAspects() implements Signal<String> {
  @Override
  public void measure(Inquiry inquiry, Columns<String> columns) {
    Report report = inquiry.report();
    columns.context(Sentiment.shipped().score(report.summary()));
    int traceLines = inquiry.crash().map(crash -> crash.frames().size()).orElse(0);
    Quality.of(report, traceLines).scaled().forEach(columns::context);
    columns.context(Math.log(0.001 + inquiry.reporterImportance()));
  }
}
