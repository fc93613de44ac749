package usher.demo;

import java.util.List;

/** How bad a made-up fault is, and how people say so. {@code %s} stands for the thing at fault. */
enum Harm {
  CRASH(
      "critical",
      "The page is gone and I cannot carry on.|All I get is error 500.|It crashes every time.",
      "%s crashes|crash in the %s|%s throws an exception|server error from the %s"),
  LOSS(
      "critical",
      "We cannot get the data back.|Customers are losing money.|Everything entered is gone."
          + "|This hits every customer.",
      "%s is wiped|%s is lost for good|data loss in the %s|%s gets deleted",
      "%s is corrupted|corrupt data in the %s|%s is overwritten with another customer's",
      "%s takes the whole shop down|%s causes an outage|%s locks everyone out"),
  BROKEN(
      "major",
      "I found no workaround.|Retrying does not help.|It worked before the last release.",
      "%s hangs|%s never finishes loading|%s freezes|%s times out",
      "%s stops working|%s does not work at all|%s fails every time"),
  WRONG(
      "normal",
      "Reloading fixes it.|It happens now and then.|There is a way round it, but it is annoying.",
      "%s shows an old value|%s is not refreshed|%s is out of date",
      "%s appears twice|%s is shown double|%s is repeated",
      "%s is slow|%s takes a few seconds|%s lags",
      "%s ignores my language|%s is not translated|%s falls back to English",
      "%s loses focus|%s jumps to the top|%s scrolls away",
      "%s gives a misleading warning|%s warns for no reason|needless warning on the %s"),
  COSMETIC(
      "minor",
      "Only cosmetic.|Not urgent, it just looks odd.|Everything still works.",
      "typo in the %s|%s has a spelling mistake|%s is misspelt",
      "%s is misaligned|%s is off by a few pixels|%s has uneven padding",
      "%s has the wrong colour|%s uses the old font|blurry icon on the %s");

  /** Harms as often as they occur. */
  static final List<Harm> MIX =
      List.of(CRASH, CRASH, LOSS, BROKEN, WRONG, WRONG, WRONG, WRONG, WRONG, COSMETIC, COSMETIC);

  final String severity;
  final String remarks;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<String> symptoms;

  /** Each symptom is a few ways to say one thing, between bars. */
  Harm(String severity, String remarks, String... symptoms) {
    this.severity = severity;
    this.remarks = remarks;
    this.symptoms = List.of(symptoms);
  }
}
