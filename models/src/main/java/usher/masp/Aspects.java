package usher.masp;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import usher.report.Report;
import usher.sentiment.Polarity;
import usher.sentiment.Sentiment;

/** A report as MASP sees it. */
public record Aspects(List<String> words, Polarity sentiment, Quality quality, double importance) {
  /** Of the report as filed, given its reporter's importance at that time. */
  public static Aspects of(Report report, double importance) {
    String summary = report.asFiled().summary();
    return new Aspects(
        BaseForms.of(summary),
        Sentiment.shipped().polarity(summary),
        Quality.of(report),
        importance);
  }

  /** The sequence that the second branch reads: six numbers, or those of the chosen aspects. */
  List<Double> numbers(Set<Aspect> chosen) {
    List<Double> numbers = new ArrayList<>();
    if (chosen.contains(Aspect.SENTIMENT)) {
      numbers.add((double) sentiment.sign());
    }
    if (chosen.contains(Aspect.QUALITY)) {
      numbers.addAll(quality.scaled());
    }
    if (chosen.contains(Aspect.REPORTER)) {
      numbers.add(importance);
    }
    return numbers;
  }
}
