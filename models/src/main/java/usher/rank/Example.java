package usher.rank;

import java.util.Set;

/**
 * A sheet whose outcome is known.
 *
 * @param right the right answers, which need not be among the candidates
 * @param weight how many reports it stands for, where only a sample is kept
 * @param lastActiveDay when something last happened to the report
 */
public record Example(
    Sheet sheet, Set<String> right, float weight, double filedDay, double lastActiveDay) {
  boolean isRight(int candidate) {
    return right.contains(sheet.candidates().get(candidate));
  }

  boolean hasRightCandidate() {
    return sheet.candidates().stream().anyMatch(right::contains);
  }
}
