package usher.rank;

/**
 * How much a question's network studies.
 *
 * @param reports how far back its examples may lie, in reports filed
 * @param examples the most that it takes, newest first
 * @param withoutAnswerOneIn of the reports that have no right answer, one in so many is kept; zero
 *     if every settled report has one
 * @param everyReportSettles whether each report gets an outcome in the end, as it does a severity
 */
public record Course(
    int reports, int examples, int withoutAnswerOneIn, int epochs, boolean everyReportSettles) {}
