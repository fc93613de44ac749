package usher.backtest;

import java.util.List;
import java.util.Map;
import java.util.Set;
import usher.advice.Question;
import usher.advisor.RankedAdvice;
import usher.rank.Answer;
import usher.report.Report;

/**
 * What Usher said of a report when it arrived, and what became of it.
 *
 * @param report as filed, without its outcomes
 * @param baselines what each question's simple baseline said, best first
 * @param outcomes the right answers at the history's end; a question is absent if they are unknown
 * @param fingerprint of its crash; empty if it has none
 */
public record Judged(
    Report report,
    RankedAdvice advice,
    Map<Question, List<Answer.Chance>> baselines,
    Map<Question, Set<String>> outcomes,
    String fingerprint) {}
