package usher.store;

/** How many of Usher's changes to a field people have judged, and how many of those they kept. */
public record LivePrecision(int confirmed, int judged) {
  private static final int FEWEST = 5;
  private static final double DOUBT = 0.05;

  /** Whether a field that is as precise as wanted would do this badly less than one time in 20. */
  public boolean isClearlyBelow(double wanted) {
    double chance = 0;
    double ways = 1;
    for (int kept = 0; kept <= confirmed; kept++) {
      chance += ways * Math.pow(wanted, kept) * Math.pow(1 - wanted, judged - kept);
      ways = ways * (judged - kept) / (kept + 1);
    }
    return judged >= FEWEST && chance < DOUBT;
  }
}
