package usher.demo;

import java.util.ArrayList;
import java.util.List;

/** How one reporter puts a fault. Some are thorough, some ramble, and some say next to nothing. */
record Wording(String summary, String description) {
  private static final String VAGUE_SUMMARIES =
      "Something is off|Problem with the site|Please have a look|A customer complained"
          + "|Strange behaviour today|Is this meant to happen?";
  private static final String VAGUE_DESCRIPTIONS =
      "I have no details, sorry.|See the call from this morning.|It looked different yesterday."
          + "|A customer rang, but could not say what they had clicked.";
  private static final String OPENINGS =
      "|||Hello team,|Support passed this on.|Found while testing the new release."
          + "|Sorry if this is known.|Seen on staging and in production.";
  private static final String CLOSINGS =
      "|||Thanks!|I can send a screenshot.|Clearing the cache made no difference."
          + "|A colleague sees it too.|Tell me if you need more.";

  /** Every public tracker gets these. */
  static Wording noBug(Dice dice) {
    return new Wording(
        dice.pick("Question|Opening hours?|Who can I talk to?|Test|Partnership offer|Hello"),
        dice.pick(OPENINGS)
            + dice.pick(
                " Please get in touch.| Do you have a shop in town?| Just trying this out."));
  }

  static Wording of(Fault fault, Dice dice) {
    boolean crash = fault.harm() == Harm.CRASH;
    if (dice.chance(crash ? 0.3 : 0.07)) {
      return new Wording(
          dice.pick(VAGUE_SUMMARIES),
          dice.pick(VAGUE_DESCRIPTIONS) + (crash ? "\n\n" + fault.trace() : ""));
    }
    String summary =
        symptom(fault, dice)
            + (dice.chance(0.75) ? dice.pick(" when | after | while ") + fault.action() : "")
            + (dice.chance(0.5) ? " " + fault.condition() : "");
    List<String> parts = new ArrayList<>();
    parts.add(dice.pick(OPENINGS));
    if (dice.chance(0.25)) {
      parts.add("Before that I had been " + dice.pick(dice.pick(Area.ALL).actions()) + ".");
    }
    String doing = fault.action() + " " + fault.condition();
    parts.add(
        dice.chance(0.4)
            ? "Steps to reproduce: try " + doing + ".\nActual result: " + symptom(fault, dice) + "."
            : dice.pick("I was |We were |A customer was ")
                + doing
                + ": "
                + symptom(fault, dice)
                + ".");
    if (dice.chance(0.7)) {
      parts.add(dice.pick((dice.chance(0.9) ? fault.harm() : dice.pick(Harm.MIX)).remarks));
    }
    parts.add(dice.pick(CLOSINGS));
    parts.add(crash && dice.chance(0.9) ? "\n" + fault.trace() : "");
    parts.removeIf(String::isEmpty);
    return new Wording(
        Character.toUpperCase(summary.charAt(0)) + summary.substring(1), String.join("\n", parts));
  }

  private static String symptom(Fault fault, Dice dice) {
    String thing = dice.chance(0.8) ? fault.thing() : dice.pick(fault.line().area().things());
    return dice.pick(fault.symptom()).replace("%s", thing);
  }
}
