package usher.demo;

import java.util.List;

/** One thing that is wrong with the shop. Two reports of the same fault are duplicates. */
record Fault(
    Line line,
    Harm harm,
    String symptom,
    String thing,
    String action,
    String condition,
    String exception,
    Line caller) {

  private static final String CONDITIONS =
      "on Safari|on Firefox|on an Android phone|on an iPad|as a guest|with a business account"
          + "|in the Swiss shop|in the Polish shop|in dark mode|in a second tab|after midnight"
          + "|on a slow connection|with an ad blocker|during a sale|with a screen reader"
          + "|behind the office proxy|in a private window|after going back|on the first visit";
  private static final List<String> EXCEPTIONS =
      List.of(
          "java.lang.NullPointerException",
          "java.lang.IllegalStateException: already closed",
          "java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0",
          "java.lang.ArithmeticException: / by zero",
          "java.util.ConcurrentModificationException");

  static Fault random(Dice dice) {
    Line line = Line.random(dice);
    Harm harm = dice.pick(Harm.MIX);
    return new Fault(
        line,
        harm,
        dice.pick(harm.symptoms),
        dice.pick(line.area().things()),
        dice.pick(line.area().actions()),
        dice.pick(CONDITIONS),
        dice.pick(EXCEPTIONS),
        line.caller(dice));
  }

  String trace() {
    return line.trace(exception, caller);
  }
}
