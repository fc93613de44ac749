package usher.score;

/** Something said with a confidence, and whether it proved right. */
public record Guess(double confidence, boolean right) {}
