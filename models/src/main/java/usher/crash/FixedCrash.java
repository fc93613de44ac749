package usher.crash;

/** A trace as it stood when it was reported, and who went on to fix it. */
public record FixedCrash(BlamedTrace trace, String fixer) {}
