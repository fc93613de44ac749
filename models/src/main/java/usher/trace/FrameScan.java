package usher.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;

/**
 * One pass over a text for the frames of every dialect.
 *
 * <p>Each pair of characters is looked up in a table of cues, and only at a cue does a pattern run.
 * No form is tried twice at one place, or on more than {@link #LONGEST_FRAME} characters, so the
 * time is linear in the text however it is broken into lines.
 */
final class FrameScan {
  static final int LONGEST_FRAME = 4000;
  private static final int FARTHEST_REACH = 600;
  private static final String BEFORE_FRAME = "\"'`([{*|>:,;])=";

  private record Rule(int id, Dialect dialect, Form form) {}

  private record Cue(String text, Rule rule) {}

  private static final List<Rule> RULES = rules();
  private static final List<Rule> SEQUELS =
      RULES.stream().filter(rule -> rule.form().cues().isEmpty()).toList();
  private static final Cue[][] CUES = cues();

  private final String text;
  private final List<Sighting> seen = new ArrayList<>();
  private final Matcher[] matchers = new Matcher[RULES.size()];
  private final int[] untried = new int[RULES.size()];
  private int taken;

  private FrameScan(String text) {
    this.text = text;
  }

  /** The frames in the order of the text. They do not overlap. */
  static List<Sighting> of(String text) {
    FrameScan scan = new FrameScan(text);
    for (int at = 0; at < text.length() - 1; at++) {
      Cue[] cues = CUES[pair(text.charAt(at), text.charAt(at + 1))];
      if (cues != null && scan.readAround(at, cues)) {
        at = scan.taken - 1;
      }
    }
    return scan.seen;
  }

  private boolean readAround(int at, Cue[] cues) {
    boolean begins = mayBegin(at);
    for (Cue cue : cues) {
      if ((begins || cue.rule().form().reach() > 0)
          && text.startsWith(cue.text(), at)
          && readUpTo(at, cue.rule())) {
        readSequels(cue.rule().dialect());
        return true;
      }
    }
    return false;
  }

  private boolean readUpTo(int cue, Rule rule) {
    int limit = Math.max(Math.max(taken, untried[rule.id()]), cue - FARTHEST_REACH);
    untried[rule.id()] = cue + 1;
    int start = cue;
    for (int words = rule.form().reach(); words > 0 && start > limit; words--) {
      while (start > limit && text.charAt(start - 1) <= ' ') {
        start--;
      }
      while (start > limit && text.charAt(start - 1) > ' ') {
        start--;
      }
    }
    for (; start <= cue; start++) {
      if (mayBegin(start) && read(rule, start, cue)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayBegin(int at) {
    return text.charAt(at) > ' '
        && (at == taken
            || text.charAt(at - 1) <= ' '
            || BEFORE_FRAME.indexOf(text.charAt(at - 1)) >= 0);
  }

  private void readSequels(Dialect dialect) {
    int before;
    do {
      before = taken;
      for (Rule rule : SEQUELS) {
        if (rule.dialect().equals(dialect) && read(rule, taken, taken)) {
          break;
        }
      }
    } while (taken > before);
  }

  private boolean read(Rule rule, int start, int beyond) {
    Matcher match = matchers[rule.id()];
    if (match == null) {
      match = rule.form().pattern().matcher(text);
      matchers[rule.id()] = match.useTransparentBounds(true).useAnchoringBounds(false);
    }
    match.region(start, Math.min(text.length(), start + LONGEST_FRAME));
    if (!match.lookingAt() || match.end() <= beyond) {
      return false;
    }
    seen.add(Sighting.of(rule.dialect(), rule.form(), match));
    taken = match.end();
    return true;
  }

  private static int pair(int first, int second) {
    return (first & 127) << 7 | (second & 127);
  }

  private static List<Rule> rules() {
    List<Rule> rules = new ArrayList<>();
    for (Dialect dialect : Dialects.ALL) {
      dialect.forms().forEach(form -> rules.add(new Rule(rules.size(), dialect, form)));
    }
    return List.copyOf(rules);
  }

  private static Cue[][] cues() {
    Cue[][] table = new Cue[128 * 128][];
    for (Rule rule : RULES) {
      for (String cue : rule.form().cues()) {
        for (int second = 0; second < 128; second++) {
          if (cue.length() == 1 || (cue.charAt(1) & 127) == second) {
            int slot = pair(cue.charAt(0), second);
            Cue[] old = table[slot];
            table[slot] = old == null ? new Cue[1] : Arrays.copyOf(old, old.length + 1);
            table[slot][table[slot].length - 1] = new Cue(cue, rule);
          }
        }
      }
    }
    return table;
  }
}
