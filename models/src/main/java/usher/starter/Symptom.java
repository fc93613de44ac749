package usher.starter;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a summary speaks of, in words that mean the same in every product. Pooling them lets a rare
 * cue share what the common ones taught; how severe each symptom is, is learned.
 */
enum Symptom {
  CRASH(
      "a crash",
      "crash, segfault, segmentation, segv, sigsegv, sigbus, sigabrt, core dump, coredump, abort, panic, bus error, access violation, bsod, dies., fatal"),
  HANG(
      "a hang",
      "hang, hung, freez, froze, deadlock, lock up, locks up, locked up, lockup, unresponsive, not respond, infinite, endless, forever, stuck, 100 %, livelock"),
  EXCEPTION(
      "an exception",
      "exception, npe, cce., aioob, iae., soe., oom, stack overflow, stackoverflow, null pointer, nullpointer, nullreference, classcast, illegalargument, illegalstate, arrayindex, out of memory, outofmemory, internal error, software error"),
  LOSS(
      "lost data",
      "dataloss, lose, loss, lost, losing, loose, loosing, corrupt, destroy, wipe, erase, overwrit, vanish, disappear, gone."),
  SECURITY(
      "security",
      "secur, xss, csrf, inject, exploit, vulnerab, privileg, buffer overflow, integer overflow, bypass, spoof, cve, taint, arbitrary, after free"),
  SLOWNESS("", "leak, slow, perform, cpu, memory, minutes, seconds, long time, too long"),
  FAILURE(
      "a failure",
      "fail, broke, break, unable, can not, will not, impossible, unusable, prevent, not work, not start, not open, not load, not run, not launch, not build, not compil, not install, longer work"),
  REGRESSION(
      "a regression",
      "regress, no longer, anymore, after upgrad, after updat, after install, since upgrad, since updat, stops work, stopped work"),
  SPELLING(
      "",
      "typo, spell, grammar, grammatical, wording, capitali, punctuat, misspel, plural, ellips, reword, phras, terminolog"),
  DOCUMENTATION(
      "",
      "doc., docs., documentation, documented, undocumented, javadoc, readme, comment, help., release notes, manual., guide, copyright, licen"),
  LOOKS(
      "",
      "align, misalign, spacing, padding, margin, pixel, icon, color, colour, font, border, cosmetic, polish, ugly, bold, center, centre, overlap, cut off, cropp, clipp, flicker, too wide, too narrow, too small, too big, too large, look., looks."),
  LABELS(
      "",
      "label, tooltip, title, mnemonic, access key, accesskey, accelerator, caption, hover, description, hint"),
  TIDYING(
      "",
      "unused, unnecess, unneeded, redundant, obsolete, deprecat, clean up, cleanup, dead code, useless, superfluous, leftover, ^ remove, ^ rename, get rid, simplif, warning, extra., extraneous, whitespace"),
  WISH(
      "",
      "should, could, would, better, improve, ^ add., ^ allow, ^ use., ^ make, ^ provide, consider, please, nice, option to, suggest, instead of"),
  ODDITY(
      "",
      "inconsisten, confus, mislead, unclear, odd, strange, weird, annoy, slight, minor, briefly, unhelpful, ambigu, inaccurate");

  private static final int KEY_LETTERS = 3;
  private static final Map<String, List<Cue>> CUES = new HashMap<>();

  private record Cue(String start, Symptom symptom) {}

  static {
    for (Symptom symptom : values()) {
      for (String cue : symptom.cues.replace('.', ' ').split(", ", -1)) {
        CUES.computeIfAbsent(cue.substring(0, KEY_LETTERS), key -> new ArrayList<>())
            .add(new Cue(cue, symptom));
      }
    }
  }

  private final String words;
  private final String cues;

  /**
   * @param words how a reason for a severe level names it; empty if it is no such reason
   * @param cues how words begin. A full stop ends a whole word, and ^ is the start of the text
   */
  Symptom(String words, String cues) {
    this.words = words;
    this.cues = cues;
  }

  Optional<String> alarm() {
    return Optional.of(words).filter(name -> !name.isEmpty());
  }

  static Set<Symptom> in(List<String> tokens) {
    String text = "^ " + String.join(" ", tokens) + " ";
    Set<Symptom> found = EnumSet.noneOf(Symptom.class);
    for (int at = 0; at + KEY_LETTERS <= text.length(); at = text.indexOf(' ', at) + 1) {
      for (Cue cue : CUES.getOrDefault(text.substring(at, at + KEY_LETTERS), List.of())) {
        if (text.startsWith(cue.start(), at)) {
          found.add(cue.symptom());
        }
      }
    }
    return found;
  }
}
